import { field, type Slice } from "@vicander/core";
import { EVERY_TYPE, findHandler, type StoredHandler } from "../registry/stored-handlers.js";
import { type Tables, textsIn } from "../storage/tables.js";
import { owedSince } from "../storage/work.js";
import { type EventRecord, recordColumns } from "./event-records.js";
import {
  type EventMatch,
  MATCH_FIELDS,
  matching,
  PAGE_FIELDS,
  type PageOptions,
  readPage,
  readRequest,
  sliceOf,
} from "./requests.js";

export interface EventFilter extends PageOptions, EventMatch {
  /** Events that were queued for this handler. Rejects with `unknown_handler` if none has the name. */
  handler?: string | undefined;
  /** Events that are in this state for `handler`, or else for any. `pending` takes in all that are yet to be handled. */
  state?: "pending" | "held" | "retrying" | "dead" | "rejected" | "discarded" | undefined;
}

const FILTER_FIELDS = {
  ...PAGE_FIELDS,
  ...MATCH_FIELDS,
  handler: field.string().nullable(),
  state: field.enum(["pending", "held", "retrying", "dead", "rejected", "discarded"]).nullable(),
};

function isInState(tables: Tables, state: NonNullable<EventFilter["state"]>, handler: StoredHandler | null): string {
  const { s } = tables;
  const rows = {
    pending: `${s}.deliveries where state <> 'dead'`,
    held: `(select behind.* from ${s}.deliveries d, lateral (
        select position, handler_id, state from ${s}.deliveries
        where stream = d.stream and handler_id = d.handler_id and position > d.position offset 0
      ) behind where d.state <> 'pending' and d.ordered and d.last_error is not null) b where state in ('pending', 'held')`,
    retrying: `${s}.deliveries where state in ('retrying', 'running') and last_error is not null`,
    dead: `${s}.deliveries where state = 'dead'`,
    rejected: `${s}.outcomes where state = 'rejected'`,
    discarded: `${s}.outcomes where state = 'discarded'`,
  };
  // As a join, the planner may read all the deliveries for each event, since no index finds them by position.
  return `position = any (array(select position from ${rows[state]} ${handler ? `and handler_id = ${handler.id}` : ""}))`;
}

/** A delivery that was handled leaves no row, so the subscriptions decide. One handed over by a rename is older than they. */
function wasQueuedFor(tables: Tables, { id }: StoredHandler): string {
  const { s } = tables;
  return `(${owedSince(tables, id)} < e.position
    or exists (select from ${s}.deliveries where stream = e.stream and handler_id = ${id} and position = e.position offset 0)
    or exists (select from ${s}.outcomes where position = e.position and handler_id = ${id} offset 0))`;
}

/** Newest first. */
export async function browseEvents(tables: Tables, filter: EventFilter): Promise<Slice<EventRecord>> {
  const { s } = tables;
  const { state, handler: name, limit, after, ...match } = readRequest(FILTER_FIELDS, filter);
  const [before] = readPage({ limit, after }, 1) ?? [];
  const handler = name === null ? null : await findHandler(tables, name);
  const { condition, parameters } = matching(tables, match);
  const conditions = [condition, ...(before ? [`position < ${before}`] : [])];
  if (state) conditions.push(isInState(tables, state, handler));
  else if (handler) {
    conditions.push(wasQueuedFor(tables, handler));
    if (!handler.types.includes(EVERY_TYPE)) {
      // Spares the lookups above for the events of other types.
      conditions.push(`e.type = any (${textsIn("$5")})`);
      parameters.push(JSON.stringify(handler.types));
    }
  }
  const rows = await tables.transaction((transaction) =>
    tables.read<EventRecord & { cursor: string }>(
      `select ${recordColumns(tables)}, e.position::text as cursor from (
         select * from ${s}.domain_events e where ${conditions.join(" and ")} order by position desc limit ${limit + 1}
       ) e order by e.position desc`,
      parameters,
      transaction,
    ),
  );
  return sliceOf(rows, limit);
}
