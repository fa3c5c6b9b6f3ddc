import { type AnyField, type Fields, field, type Slice, type Values } from "@vicander/core";
import { FieldSet, violationsError } from "@vicander/core/internal";
import type { Tables } from "../storage/tables.js";
import { isOfTenant } from "../storage/tenants.js";

export interface PageOptions {
  /** From 1 to 1,000. Default: 100. */
  limit?: number | undefined;
  /** The `nextCursor` of the page before. */
  after?: string | null | undefined;
}

export const PAGE_FIELDS = { limit: field.integer().default(100), after: field.string().nullable() } satisfies Record<
  string,
  AnyField
>;

export interface TenantFilter {
  /** Only this tenant's events. Default: every event. */
  tenant?: string | undefined;
}

export const TENANT_FIELDS = { tenant: field.string().nullable() } satisfies Record<string, AnyField>;

/** Narrows a list to the events of one type or source. Each text must match exactly. */
export interface EventMatch extends TenantFilter {
  type?: string | undefined;
  aggregateType?: string | undefined;
  aggregateId?: string | undefined;
}

export const MATCH_FIELDS = {
  ...TENANT_FIELDS,
  type: field.string().nullable(),
  aggregateType: field.string().nullable(),
  aggregateId: field.string().nullable(),
} satisfies Record<string, AnyField>;

/** The SQL for whether the event or timer `e` matches, and a query's first four parameters, which it uses. */
export function matching(
  tables: Tables,
  { type, aggregateType, aggregateId, tenant }: Partial<Values<typeof MATCH_FIELDS>>,
): { condition: string; parameters: (string | null)[] } {
  return {
    // Events are indexed by a hash of the aggregate's id.
    condition: `($1::text is null or e.type = $1::text) and ($2::text is null or e.aggregate_type = $2::text)
      and ($3::text is null or hashtextextended(e.aggregate_id, 0) = hashtextextended($3::text, 0) and e.aggregate_id = $3::text)
      and ${isOfTenant(tables, "$4")}`,
    parameters: [type, aggregateType, aggregateId, tenant].map((value) => value ?? null),
  };
}

/** An operator's request comes from a terminal or a form, so a bad one is the business error `validation_failed`. */
export function readRequest<F extends Fields>(fields: F, given: object): Values<F> {
  const request = FieldSet.of(fields).read(given, { mode: "input" }).unwrap();
  // More likely an unset variable than a wish to match nothing.
  if (typeof request.tenant === "string" && request.tenant.trim() === "")
    refuse("tenant", "blank", "must not be blank");
  // `read` gives each field's value under its name.
  return request as Values<F>;
}

export function refuse(option: string, code: string, message: string): never {
  throw violationsError("validation_failed", [{ code, message, path: [option], details: {} }]);
}

export function between(option: string, value: number, min: number, max: number): void {
  if (value < min || value > max) refuse(option, "invalid_value", `must be from ${min} to ${max}`);
}

/** Checks a page's options, and gives the numbers that its cursor holds. */
export function readPage(
  { limit, after }: { limit: number; after: string | null },
  length: number,
): string[] | undefined {
  between("limit", limit, 1, 1000);
  const numbers = after?.trim().split("-");
  if (!numbers || (numbers.length === length && numbers.every((number) => /^\d{1,16}$/.test(number)))) return numbers;
  return refuse("after", "invalid_cursor", "is not a cursor from this list. Start again from the first page");
}

/** `rows` were read with a limit one higher, to learn whether more follow. */
export function sliceOf<Row extends { cursor: string }>(
  rows: readonly Row[],
  limit: number,
): Slice<Omit<Row, "cursor">> {
  const entries = rows.slice(0, limit).map(({ cursor: _, ...entry }) => entry);
  return { entries, nextCursor: rows.length > limit ? (rows[limit - 1]?.cursor ?? null) : null };
}
