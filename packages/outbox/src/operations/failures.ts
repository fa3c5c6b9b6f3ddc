import { type EventSummary, field, type Instant, type Slice } from "@vicander/core";
import { findHandler } from "../registry/stored-handlers.js";
import { SUMMARY } from "../storage/event-row.js";
import { instantOf, type Tables } from "../storage/tables.js";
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

/** A dead letter or a rejection: one event, for one handler. */
export interface Failure {
  readonly handler: string;
  readonly event: EventSummary;
  /** `replayed` and `discarded` are resolved. Later releases may add states. */
  readonly state: "dead" | "rejected" | "replayed" | "discarded";
  /** Since it was last replayed. */
  readonly attempts: number;
  readonly replays: number;
  readonly lastError: string;
  readonly failedAt: Instant;
}

export interface FailureFilter extends PageOptions, EventMatch {
  handler?: string | undefined;
  eventId?: string | undefined;
  /** Also lists those that were discarded, or replayed with success. Default: `false`. */
  includeResolved?: boolean | undefined;
}

const FILTER_FIELDS = {
  ...PAGE_FIELDS,
  ...MATCH_FIELDS,
  handler: field.string().nullable(),
  eventId: field.uuid().nullable(),
  includeResolved: field.boolean().default(false),
};

const COLUMNS = "position, handler_id, attempts, replays, last_error, failed_at";

/** The SQL for the deliveries that meet a condition, as dead letters. */
export const deadRows = ({ s }: Tables, condition: string): string =>
  `select ${COLUMNS}, 'dead' as state from ${s}.deliveries where ${condition}`;

/** Oldest first, from `rows`, which are aliased `f`. */
export async function readFailures(
  tables: Tables,
  rows: string,
  conditions: readonly string[],
  page: { limit: number; after: string | null } & Parameters<typeof matching>[1],
): Promise<Slice<Failure>> {
  const { s } = tables;
  const cursor = readPage(page, 2);
  const { condition, parameters } = matching(tables, page);
  const where = [...conditions, condition, cursor ? `(f.position, f.handler_id) > (${cursor.join(", ")})` : "true"];
  const found = await tables.report<Failure & { cursor: string }>(
    `select h.name as handler, ${SUMMARY} as event, f.state, f.attempts, f.replays, f.last_error as "lastError",
       ${instantOf("f.failed_at")} as "failedAt", f.position || '-' || f.handler_id as cursor
     from (${rows}) f join ${s}.handlers h on h.id = f.handler_id join ${s}.domain_events e on e.position = f.position
     where ${where.join(" and ")} order by f.position, f.handler_id limit ${page.limit + 1}`,
    parameters,
  );
  return sliceOf(found, page.limit);
}

export async function listFailures(
  tables: Tables,
  kind: "deadLetters" | "rejections",
  filter: FailureFilter,
): Promise<Slice<Failure>> {
  const { handler, eventId, includeResolved, ...page } = readRequest(FILTER_FIELDS, filter);
  const outcomes = (condition: string) => `select ${COLUMNS}, state from ${tables.s}.outcomes where ${condition}`;
  const rows =
    kind === "rejections"
      ? [outcomes(includeResolved ? "rejection" : "state = 'rejected'")]
      : [deadRows(tables, "state = 'dead'"), ...(includeResolved ? [outcomes("not rejection")] : [])];
  const conditions = [
    ...(handler === null ? [] : [`f.handler_id = ${(await findHandler(tables, handler)).id}`]),
    // It has been read as a UUID.
    ...(eventId === null ? [] : [`e.id = '${eventId}'`]),
  ];
  return readFailures(tables, rows.join(" union all "), conditions, page);
}
