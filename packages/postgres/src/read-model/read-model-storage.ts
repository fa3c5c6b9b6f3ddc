import { InfrastructureError } from "@vicander/core";
import type { ReadModelStorage } from "@vicander/core/internal";
import type { Database } from "../driver/driver.js";
import { quoteIdentifier } from "../identifiers.js";
import type { TableLayout } from "../tables/layout.js";
import { rowSource, sqlSession } from "../tables/row-source.js";
import { byTenant, confinementOf } from "../tables/tenant-filter.js";
import { WriteSql } from "./write-sql.js";

export interface PostgresReadModelStorage extends ReadModelStorage<Database> {
  readonly layout: TableLayout;
  /** The same rows in a scratch table with the same columns. */
  at(schema: string, name: string): (tenant?: string) => PostgresReadModelStorage;
}

/** A projection's rows. `prepare: false` is for a table that grows too fast for a cached plan. */
export function readModelStorage(
  layout: TableLayout,
  { prepare = true } = {},
): (tenant?: string) => PostgresReadModelStorage {
  const { name, key } = layout.definition;
  const statements = new WriteSql(layout);
  const rowsOf = rowSource(layout);
  return byTenant(layout, (tenant) => ({
    ...rowsOf(tenant),
    layout,
    at(schema, table) {
      const sql = `${quoteIdentifier(schema)}.${quoteIdentifier(table)}`;
      return readModelStorage({ ...layout, schema, name: table, sql, rowSecurity: false }, { prepare: false });
    },
    async write(transaction, writes) {
      const { parameters, options } = confinementOf(layout, tenant);
      const onlyUpserts = writes.every(({ ifMissing, ifPresent }) => ifMissing && ifPresent !== "delete");
      const [overflowed] = await sqlSession(transaction).query<{ field: number }>(
        onlyUpserts ? statements.upserting : statements.general,
        [statements.parameter(writes), ...parameters],
        { ...options, prepare },
      );
      if (!overflowed) return;
      const field = layout.columns.filter((column) => column.field !== key.name)[overflowed.field]?.field;
      throw new InfrastructureError(
        "invalid_row_change",
        `The projection "${name}" cannot add to ${field}: the sum must be within ±${Number.MAX_SAFE_INTEGER}. Make it a field.bigint() or a field.decimal().`,
        { details: { projection: name } },
      );
    },
  }));
}
