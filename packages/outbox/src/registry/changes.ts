import type { HandlerDefinition } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import { shutOut } from "../storage/locks.js";
import { partitionOf, type Tables, textsIn } from "../storage/tables.js";
import { dropWork } from "../storage/work.js";
import { kindOf, named, type StoredHandler } from "./stored-handlers.js";

/** One step towards the stored handlers matching the code's. It runs with the subscriptions locked. */
export type Change = (tables: Tables, transaction: SqlSession) => Promise<unknown>;

const lastPosition = (s: string) => `(select coalesce(max(position), 0) from ${s}.domain_events)`;

function subscribe(id: number, types: readonly string[], fromBeginning: boolean): Change {
  return ({ s }, transaction) =>
    transaction.query(
      `insert into ${s}.subscriptions (type, handler_id, since)
       select unnest(${textsIn("$1")}), $2::text::integer, ${fromBeginning ? 0 : lastPosition(s)}`,
      [JSON.stringify(types), String(id)],
    );
}

function create(handler: HandlerDefinition): Change {
  const fromBeginning = handler.from === "beginning";
  const types = handler.on.map(({ type }) => type);
  return async (tables, transaction) => {
    const { s } = tables;
    const rows = await transaction.query<{ id: number }>(
      `insert into ${s}.handlers (name, kind, backfill_through)
       values ($1::text, $2::text, ${fromBeginning ? `nullif(${lastPosition(s)}, 0)` : "null"}) returning id`,
      [handler.name, kindOf(handler)],
    );
    for (const { id } of rows) await subscribe(id, types, fromBeginning)(tables, transaction);
  };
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
  return async (tables, transaction) => {
    const { s } = tables;
    await shutOut(tables, transaction, former.id);
    await shutOut(tables, transaction, heir.id);
    await transaction.script(`
      insert into ${s}.pending (handler_id, partition, position, stream)
      select ${heir.id}, ${partitionOf("e.stream")}, e.position, e.stream
      from (
        select position from ${s}.pending where handler_id = ${former.id}
        union select position from ${s}.parked where handler_id = ${former.id}
        union select position from ${s}.held where handler_id = ${former.id} and state <> 'done'
        union select e.position from ${s}.handlers h join ${s}.subscriptions u on u.handler_id = h.id
          join ${s}.domain_events e on e.type = u.type
          where h.id = ${former.id} and e.position > greatest(u.since, h.backfill_after)
            and e.position <= h.backfill_through
      ) owed
      join ${s}.domain_events e using (position)
      join ${s}.subscriptions u on u.handler_id = ${heir.id} and u.type = e.type and e.position <= u.since;
      update ${s}.outcomes o set handler_id = ${heir.id} where handler_id = ${former.id} and exists (
        select from ${s}.domain_events e join ${s}.subscriptions u on u.type = e.type
        where e.position = o.position and u.handler_id = ${heir.id} and e.position <= u.since
      ) and not exists (select from ${s}.outcomes own where own.position = o.position and own.handler_id = ${heir.id})`);
    await forget(tables, transaction, former.id);
    const formerNames = [...heir.formerNames, former.name, ...former.formerNames];
    await setNames(heir.id, heir.name, formerNames)(tables, transaction);
  };
}

/** Deletes a handler that has been shut out. Resolves with the number of unfinished deliveries it had. */
export async function forget(tables: Tables, transaction: SqlSession, id: number): Promise<number> {
  const dropped = await dropWork(tables, transaction, id, "true");
  const { s } = tables;
  const traces = ["outcomes", "first_claims", "activity"].map((table) => `${s}.${table} where handler_id = ${id}`);
  await transaction.script(
    [...traces, `${s}.handlers where id = ${id}`].map((rows) => `delete from ${rows}`).join(";"),
  );
  return dropped;
}

function changeFor(handler: HandlerDefinition, stored: readonly StoredHandler[], all: readonly string[]) {
  const { name, renamedFrom = [] } = handler;
  const own = named(stored, name);
  const earlier = stored.find((other) => renamedFrom.includes(other.name));
  if (earlier && (!own || own === earlier)) return setNames(earlier.id, name, [...earlier.formerNames, earlier.name]);
  if (!own) return create(handler);
  // This code has both names, so the former one now belongs to a new handler.
  if (own.name !== name && all.includes(own.name)) {
    const kept = own.formerNames.filter((former) => former !== name);
    return setNames(own.id, own.name, kept);
  }
  const types = [...handler.on.map(({ type }) => type), ...(earlier?.types ?? [])];
  const missing = [...new Set(types)].filter((type) => !own.types.includes(type));
  if (missing.length > 0) return subscribe(own.id, missing, false);
  return earlier && merge(earlier, own);
}

/** Subscriptions are only ever added, since a node cannot tell a type that was dropped from one that is newer than it. */
export function nextChange(
  handlers: readonly HandlerDefinition[],
  stored: readonly StoredHandler[],
): Change | undefined {
  const names = handlers.map(({ name }) => name);
  return handlers.map((handler) => changeFor(handler, stored, names)).find(Boolean);
}
