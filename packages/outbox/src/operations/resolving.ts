import { BusinessError, field } from "@vicander/core";
import { findHandler, readHandlers } from "../registry/stored-handlers.js";
import { enqueue } from "../storage/enqueue.js";
import { lockPruning, passGate } from "../storage/locks.js";
import { arrayOf, type Tables } from "../storage/tables.js";
import { isRowOfTenant } from "../storage/tenants.js";
import { readRequest, refuse, TENANT_FIELDS, type TenantFilter } from "./requests.js";

/** Which failures to act on. It needs `eventIds` or `all`. */
export interface FailureSelection extends TenantFilter {
  /** Up to 10,000. Chosen this way, a delivery that waits for a retry counts as a dead letter does. */
  eventIds?: readonly string[] | undefined;
  all?: boolean | undefined;
  /** Default: every handler. */
  handler?: string | undefined;
  /** Chooses among rejections, not dead letters. Default: `false`. */
  rejections?: boolean | undefined;
}

export type Resolution = "replay" | "discard";

const MAX_EVENT_IDS = 10_000;
const SELECTION_FIELDS = {
  ...TENANT_FIELDS,
  eventIds: field.array(field.uuid()).nullable(),
  all: field.boolean().default(false),
  handler: field.string().nullable(),
  rejections: field.boolean().default(false),
};

/** The statement that resolves the failing deliveries that meet a condition, and selects their `count`. */
export function resolveFailing({ s, fn }: Tables, resolution: Resolution, chosen: string): string {
  if (resolution === "replay") {
    return `with changed as (
      update ${s}.deliveries set state = 'retrying', kept = false, due_at = now(),
        replays = replays + (state = 'dead')::integer, attempts = case state when 'dead' then 0 else attempts end
      where ${chosen} returning 1
    ) select count(*)::integer from changed`;
  }
  return `with changed as (delete from ${s}.deliveries where ${chosen} returning *), noted as (
      insert into ${s}.outcomes (position, handler_id, failed_at, attempts, replays, rejection, state, last_error)
      select position, handler_id, failed_at, attempts, replays, false, 'discarded', last_error from changed
      on conflict (position, handler_id) do update set failed_at = excluded.failed_at, attempts = excluded.attempts,
        rejection = false, state = 'discarded', last_error = excluded.last_error
    ) select coalesce(sum(count), 0)::integer as count from (
      select count(*), ${fn("release")}(handler_id, array_agg(stream), array_agg(position)) from changed group by handler_id
    ) released`;
}

function resolveRejections(tables: Tables, resolution: Resolution, chosen: string): string {
  const { s } = tables;
  const change = (to: string) => `update ${s}.outcomes set ${to} where state = 'rejected' and ${chosen} returning *`;
  if (resolution === "discard")
    return `with changed as (${change("state = 'discarded'")}) select count(*)::integer from changed`;
  return `with changed as (${change("state = 'replayed', replays = replays + 1")}),
    queued as (${enqueue(tables, "handler_id", `changed join ${s}.domain_events e using (position)`)})
    select count(*)::integer from changed`;
}

function readSelection(selection: FailureSelection) {
  const read = readRequest(SELECTION_FIELDS, selection);
  const { eventIds, all } = read;
  if (all === (eventIds !== null)) refuse("eventIds", "invalid_selection", "give either these or all: true");
  if (eventIds && eventIds.length > MAX_EVENT_IDS) {
    refuse(
      "eventIds",
      "invalid_selection",
      `must hold at most ${MAX_EVENT_IDS} ids. Send several requests, or use all: true`,
    );
  }
  return read;
}

/** Resolves with the number of deliveries changed. */
export async function resolve(tables: Tables, resolution: Resolution, selection: FailureSelection): Promise<number> {
  const { s } = tables;
  const { eventIds, handler, rejections, tenant } = readSelection(selection);
  const handlers = handler === null ? await readHandlers(tables) : [await findHandler(tables, handler)];
  const ids = handlers.map(({ id }) => id);
  const parameters = [arrayOf(ids), tenant, ...(eventIds ? [arrayOf(eventIds)] : [])];
  const ofEvents = `and position = any (array(select position from ${s}.domain_events where id = any ($3::text::uuid[])))`;
  const chosen = `handler_id = any ($1::text::integer[]) and ${isRowOfTenant(tables, "$2")} ${eventIds ? ofEvents : ""}`;
  const failing = eventIds ? "state in ('dead', 'retrying') and last_error is not null" : "state = 'dead'";
  const statement = rejections
    ? resolveRejections(tables, resolution, chosen)
    : resolveFailing(tables, resolution, `${chosen} and ${failing}`);

  return tables.transaction(async (transaction) => {
    if (rejections) await lockPruning(tables, transaction, "shared");
    for (const id of ids) await transaction.query(`select ${passGate(tables, id)}`);
    const [changed] = await transaction.query<{ count: number }>(statement, parameters, { prepare: false });
    if (changed?.count || !eventIds || rejections) return changed?.count ?? 0;
    const running = `select position from ${s}.deliveries where state = 'running' and ${chosen} limit 1`;
    if ((await tables.read(running, parameters, transaction)).length === 0) return 0;
    throw new BusinessError(
      "delivery_in_flight",
      "A handler is working on that event now. Try again once it has ended",
    );
  });
}
