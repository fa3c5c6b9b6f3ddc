import { type CallContext, type EventSummary, field, type Instant, type Slice } from "@vicander/core";
import { removeTimers } from "../erasure/timers.js";
import { instantOf, type Tables } from "../storage/tables.js";
import { isOfTenant } from "../storage/tenants.js";
import {
  between,
  type EventMatch,
  MATCH_FIELDS,
  matching,
  PAGE_FIELDS,
  type PageOptions,
  readRequest,
  refuse,
  sliceOf,
  TENANT_FIELDS,
  type TenantFilter,
} from "./requests.js";

export interface TimerFilter extends PageOptions, EventMatch {}

/** A timer that has yet to fire, described by the event that it will become. */
export interface TimerRecord extends EventSummary {
  readonly key: string;
  readonly dueAt: Instant;
  readonly context: CallContext;
}

export interface TimerSelection extends TenantFilter {
  /** As `timers()` gives it. */
  id: string;
}

export interface ScheduleRecord {
  readonly name: string;
  readonly cron: string;
  readonly timeZone: string;
  readonly missed: "skip" | "latest" | "all";
  /** The time of the last tick that was published. */
  readonly lastAt: Instant | null;
  /** The time of the first tick that is owed. */
  readonly nextAt: Instant | null;
  /** Whether a running worker declares it. If none does, it does not tick. */
  readonly active: boolean;
}

const FILTER_FIELDS = { ...PAGE_FIELDS, ...MATCH_FIELDS };
/** Microseconds since 1970, and the id. */
const CURSOR = /^(\d{1,18})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

/** Soonest first. */
export async function listTimers(tables: Tables, filter: TimerFilter): Promise<Slice<TimerRecord>> {
  const { limit, after, ...match } = readRequest(FILTER_FIELDS, filter);
  between("limit", limit, 1, 1000);
  const [, microseconds, id] = CURSOR.exec(after?.trim() ?? "") ?? [];
  if (after && !id)
    refuse("after", "invalid_cursor", "is not a cursor from this list. Start again from the first page");
  // In two parts, as PostgreSQL 14 reads no larger number in an interval's text than 32 bits hold.
  const from = `to_timestamp(${microseconds}::bigint / 1000000) + ${microseconds}::bigint % 1000000 * interval '1 microsecond'`;
  const { condition, parameters } = matching(tables, match);
  const conditions = [condition, ...(id ? [`due_at >= ${from} and (due_at > ${from} or id > '${id}')`] : [])];
  const rows = await tables.read<TimerRecord & { cursor: string }>(
    `select id, type, aggregate_type as "aggregateType", aggregate_id as "aggregateId", key, context,
       ${instantOf("due_at")} as "dueAt", (extract(epoch from due_at) * 1000000)::bigint || '_' || id as cursor
     from ${tables.s}.timers e where ${conditions.join(" and ")} order by due_at, id limit ${limit + 1}`,
    parameters,
  );
  return sliceOf(rows, limit);
}

export function cancelTimer(tables: Tables, selection: TimerSelection): Promise<number> {
  const { id, tenant } = readRequest({ ...TENANT_FIELDS, id: field.uuid() }, selection);
  return removeTimers(tables, {
    condition: `e.id = $1::text::uuid and ${isOfTenant(tables, "$2")}`,
    parameters: [id, tenant],
  });
}

export function listSchedules(tables: Tables): Promise<ScheduleRecord[]> {
  const { s } = tables;
  return tables.read(
    `select name, rule ->> 'cron' as cron, rule ->> 'timeZone' as "timeZone", rule ->> 'missed' as missed,
       ${instantOf("last_at")} as "lastAt", ${instantOf("next_at")} as "nextAt",
       exists (select from ${s}.workers w where expires_at > now() and jsonb_exists(w.schedules, name)) as active
     from ${s}.schedules order by name`,
  );
}
