import type { RowWrite } from "@vicander/core/internal";
import type { ColumnLayout, TableLayout } from "../tables/layout.js";
import { castSql, parameterOf } from "../tables/parameters.js";
import { andTenant } from "../tables/tenant-filter.js";

const SUMMABLE = ["integer", "bigint", "decimal"];

/**
 * One statement for a whole batch, which takes its row locks in the order of its parameter. Each element of that has
 * `key`, and may have `new` (the row to insert), `delete`, and `set<n>` or `add<n>` for column number n. The tenant, if
 * the table has one, is `$2`.
 */
export class WriteSql {
  /** For batches in which every write creates a missing row and keeps a present one. */
  readonly upserting: string;
  readonly general: string;
  readonly #key: ColumnLayout;
  readonly #others: readonly ColumnLayout[];

  constructor(layout: TableLayout) {
    const key = layout.column(layout.definition.key.name);
    const others = layout.columns.filter((column) => column !== key);
    this.#key = key;
    this.#others = others;

    const target = `${layout.sql} as stored`;
    const isRow = `stored.${key.sql} = w.key${andTenant(layout, 2, "stored.")}`;
    const keyValues = layout.tenant ? ["$2::text", "w.key"] : ["w.key"];
    const changed = others.length > 0 ? others : [key];
    const changedNames = changed.map(({ sql }) => sql).join(", ");
    const changedValues = changed.map(changedValue).join(", ");
    const returning = `returning ${unsafeIntegers(others)} as field`;
    const writes = `writes as materialized (
      select ${castSql(key.spec, "(change ->> 'key')")} as key, change
      from jsonb_array_elements($1::text::jsonb) as elements(change))`;
    // ON CONFLICT sees only the proposed row. Searching `writes` for its change would be quadratic, hence the object.
    const upsert = (filter: string) => `upserted as (
      insert into ${target} (${[...layout.primaryKey, ...others].map(({ sql }) => sql).join(", ")})
      select ${[...keyValues, ...others.map(({ spec }, n) => castSql(spec, `(w.change -> 'new' ->> ${n})`))].join(", ")}
      from writes w ${filter}
      on conflict (${layout.primaryKey.map(({ sql }) => sql).join(", ")}) do update set (${changedNames}) = (
        select ${changedValues}
        from (select (select jsonb_object_agg(key::text, change) from writes) -> excluded.${key.sql}::text as change offset 0) w)
      ${returning})`;
    this.upserting = `with ${writes}, ${upsert("")} select field from upserted where field is not null limit 1`;

    // The insert's own scan locks the rows that it passes over, so all locks are taken in one order. Locking them
    // before or after it lets two batches that share rows deadlock.
    const lockOthers = `where case when w.change ? 'new' then true
      else (select false from ${target} where ${isRow} for no key update) end`;
    const afterLocking = "(select count(*) from upserted) >= 0";
    this.general = `with ${writes}, ${upsert(lockOthers)},
      updated as (
        update ${target} set (${changedNames}) = row(${changedValues}) from writes w
        where ${afterLocking} and ${isRow} and not w.change ?| '{new,delete}' ${returning}),
      deleted as (delete from ${target} using writes w where ${afterLocking} and ${isRow} and w.change ? 'delete')
      select field from (table upserted union all table updated) written where field is not null limit 1`;
  }

  parameter(writes: readonly RowWrite[]): string {
    const inOrder = writes.toSorted((left, right) => (left.key < right.key ? -1 : 1));
    return JSON.stringify(inOrder.map((write) => this.#element(write)));
  }

  #element({ key, ifMissing, ifPresent }: RowWrite): object {
    const element: Record<string, unknown> = { key: parameterOf(this.#key.spec, key) };
    if (ifMissing) element.new = this.#others.map(({ field, spec }) => parameterOf(spec, ifMissing[field] ?? null));
    if (ifPresent === "delete") return { ...element, delete: true };
    this.#others.forEach(({ field, spec }, n) => {
      if (Object.hasOwn(ifPresent.add, field)) element[`add${n}`] = ifPresent.add[field];
      if (Object.hasOwn(ifPresent.set, field)) element[`set${n}`] = parameterOf(spec, ifPresent.set[field] ?? null);
    });
    return element;
  }
}

function changedValue({ spec, sql }: ColumnLayout, n: number): string {
  const set = `when w.change ? 'set${n}' then ${castSql(spec, `(w.change ->> 'set${n}')`)}`;
  const add = `when w.change ? 'add${n}' then coalesce(stored.${sql}, 0) + (w.change ->> 'add${n}')::numeric`;
  return `case ${set} ${SUMMABLE.includes(spec.type.kind) ? add : ""} else stored.${sql} end`;
}

/** The number of the first integer column that holds more than its field could read back, or NULL. */
function unsafeIntegers(columns: readonly ColumnLayout[]): string {
  const cases = columns.flatMap(({ spec, sql }, n) =>
    spec.type.kind === "integer" ? [`when abs(stored.${sql}) > ${Number.MAX_SAFE_INTEGER} then ${n}`] : [],
  );
  return cases.length > 0 ? `case ${cases.join(" ")} end` : "null::int4";
}
