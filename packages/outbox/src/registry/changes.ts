import type { HandlerDefinition } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import { enqueue } from "../storage/enqueue.js";
import { shutOut } from "../storage/locks.js";
import { type Tables, textsIn } from "../storage/tables.js";
import { AWAITS_BACKFILL, deliveriesWhere, dropWork, eventsCovered, owedSince } from "../storage/work.js";
import { kindOf, named, type StoredHandler, typesOf } from "./stored-handlers.js";

type Step = (tables: Tables, transaction: SqlSession) => Promise<unknown>;

/**
 * One step towards the stored handlers matching the code's. It runs with the subscriptions locked. `ahead` is the part
 * that grows with the data, which can run first without that lock.
 */
export type Change = Step & { readonly ahead?: Step; readonly independent?: true };

const lastPosition = (s: string) => `(select coalesce(max(position), 0) from ${s}.domain_events)`;

function subscribe(id: number, types: readonly string[]): Change {
  const change: Step = ({ s }, transaction) =>
    transaction.query(
      `insert into ${s}.subscriptions (type, handler_id, since)
       select unnest(${textsIn("$1")}), $2::text::integer, ${lastPosition(s)}`,
      [JSON.stringify(types), String(id)],
    );
  return Object.assign(change, { independent: true } as const);
}

function create(handlers: readonly HandlerDefinition[]): Change {
  const given = handlers.map((handler) => ({
    name: handler.name,
    kind: kindOf(handler),
    replays: handler.from === "beginning",
    types: typesOf(handler),
  }));
  return ({ s }, transaction) =>
    transaction.query(
      `with given as (
         select * from jsonb_to_recordset($1::text::jsonb) as r (name text, kind text, replays boolean, types text[])
       ), created as (
         insert into ${s}.handlers (name, kind, backfill_through)
         select name, kind, case when replays then nullif(${lastPosition(s)}, 0) end from given returning id, name
       )
       insert into ${s}.subscriptions (type, handler_id, since)
       select unnest(types), id, case when replays then 0 else ${lastPosition(s)} end from created join given using (name)`,
      [JSON.stringify(given)],
    );
}

function setNames(id: number, name: string, formerNames: readonly string[]): Change {
  const others = [...new Set(formerNames)].filter((former) => former !== name);
  return ({ s }, transaction) =>
    transaction.query(
      `update ${s}.handlers set name = $2::text, former_names = ${textsIn("$3")} where id = $1::text::integer`,
      [String(id), name, JSON.stringify(others)],
    );
}

/**
 * For a rename that was first deployed without `renamedFrom`, so that both names have a queue. The heir gets what was
 * stored before it subscribed; it has been given everything since already.
 */
function merge(former: StoredHandler, heir: StoredHandler): Change {
  const handOver: Step = async (tables, transaction) => {
    const { s } = tables;
    await shutOut(tables, transaction, former.id);
    await shutOut(tables, transaction, heir.id);
    const owed = `(
        select position from ${deliveriesWhere(tables, `handler_id = ${former.id}`)} d
        union select e.position from ${s}.handlers h join ${s}.subscriptions u on u.handler_id = h.id,
          lateral ${eventsCovered(tables)} e where h.id = ${former.id} and ${AWAITS_BACKFILL}
      ) owed
      join ${s}.domain_events e using (position) where e.position <= ${owedSince(tables, heir.id)}`;
    await transaction.script(`${enqueue(tables, heir.id, owed)};
      update ${s}.handlers set backfill_through = null where id = ${former.id};
      update ${s}.outcomes o set handler_id = ${heir.id} where handler_id = ${former.id} and exists (
        select from ${s}.domain_events e where e.position = o.position and e.position <= ${owedSince(tables, heir.id)}
      ) and not exists (select from ${s}.outcomes own where own.position = o.position and own.handler_id = ${heir.id})`);
    await dropWork(tables, transaction, former.id, "true");
  };
  const change: Step = async (tables, transaction) => {
    await handOver(tables, transaction);
    await forget(tables, transaction, former.id);
    await setNames(heir.id, heir.name, [...heir.formerNames, former.name, ...former.formerNames])(tables, transaction);
  };
  return Object.assign(change, { ahead: handOver });
}

/** Deletes a handler whose work has been dropped. */
export async function forget({ s }: Tables, transaction: SqlSession, id: number): Promise<void> {
  const traces = ["outcomes", "permits", "activity"].map((table) => `${s}.${table} where handler_id = ${id}`);
  await transaction.script(
    [...traces, `${s}.handlers where id = ${id}`].map((rows) => `delete from ${rows}`).join(";"),
  );
}

function changeFor(handler: HandlerDefinition, stored: readonly StoredHandler[], all: readonly string[]) {
  const { name, renamedFrom = [] } = handler;
  const own = named(stored, name);
  const earlier = stored.find((other) => renamedFrom.includes(other.name));
  if (earlier && (!own || own === earlier)) return setNames(earlier.id, name, [...earlier.formerNames, earlier.name]);
  if (!own) return undefined;
  // This code has both names, so the former one now belongs to a new handler.
  if (own.name !== name && all.includes(own.name)) {
    const kept = own.formerNames.filter((former) => former !== name);
    return setNames(own.id, own.name, kept);
  }
  const types = [...typesOf(handler), ...(earlier?.types ?? [])];
  const missing = [...new Set(types)].filter((type) => !own.types.includes(type));
  if (missing.length > 0) return subscribe(own.id, missing);
  return earlier && merge(earlier, own);
}

/**
 * The next changes, to be made before the stored handlers are read again. Subscriptions are only ever added, since a
 * node cannot tell a type that was dropped from one that is newer than it.
 */
export function nextChanges(handlers: readonly HandlerDefinition[], stored: readonly StoredHandler[]): Change[] {
  const names = handlers.map(({ name }) => name);
  const changes = handlers.flatMap((handler) => changeFor(handler, stored, names) ?? []);
  // A change of names may concern two handlers, whereas each subscription is one handler's own.
  const renaming = changes.find((change) => !change.independent);
  if (renaming) return [renaming];
  const unknown = handlers.filter(({ name }) => !named(stored, name));
  return unknown.length > 0 ? [...changes, create(unknown)] : changes;
}
