import { field, type Slice } from "@vicander/core";
import type { Tables } from "../storage/tables.js";
import { isOfTenant } from "../storage/tenants.js";
import { type EventRecord, recordColumns } from "./event-records.js";
import {
  PAGE_FIELDS,
  type PageOptions,
  readPage,
  readRequest,
  sliceOf,
  TENANT_FIELDS,
  type TenantFilter,
} from "./requests.js";

export interface EventFilter extends PageOptions, TenantFilter {
  type?: string | undefined;
  aggregateType?: string | undefined;
  aggregateId?: string | undefined;
  /** Events that are in this state for at least one handler. `pending` takes in all that are yet to be handled. */
  state?: "pending" | "retrying" | "dead" | "rejected" | undefined;
}

const FILTER_FIELDS = {
  ...PAGE_FIELDS,
  ...TENANT_FIELDS,
  type: field.string().nullable(),
  aggregateType: field.string().nullable(),
  aggregateId: field.string().nullable(),
  state: field.enum(["pending", "retrying", "dead", "rejected"]).nullable(),
};

/** Newest first. */
export async function browseEvents(tables: Tables, filter: EventFilter): Promise<Slice<EventRecord>> {
  const { s } = tables;
  const { type, aggregateType, aggregateId, state, tenant, ...page } = readRequest(FILTER_FIELDS, filter);
  const [before] = readPage(page, 1) ?? [];
  const inState = {
    pending: `${s}.deliveries where state <> 'dead'`,
    retrying: `${s}.deliveries where state in ('retrying', 'running') and last_error is not null`,
    dead: `${s}.deliveries where state = 'dead'`,
    rejected: `${s}.outcomes where state = 'rejected'`,
  };
  const conditions = [
    "($1::text is null or type = $1::text)",
    "($2::text is null or aggregate_type = $2::text)",
    "($3::text is null or hashtextextended(aggregate_id, 0) = hashtextextended($3::text, 0) and aggregate_id = $3::text)",
    isOfTenant(tables, "$4"),
    ...(before ? [`position < ${before}`] : []),
    ...(state ? [`position in (select position from ${inState[state]})`] : []),
  ];
  const rows = await tables.transaction((transaction) =>
    tables.read<EventRecord & { cursor: string }>(
      `select ${recordColumns(tables)}, e.position::text as cursor from (
         select * from ${s}.domain_events e where ${conditions.join(" and ")} order by position desc limit ${page.limit + 1}
       ) e order by e.position desc`,
      [type, aggregateType, aggregateId, tenant],
      transaction,
    ),
  );
  return sliceOf(rows, page.limit);
}
