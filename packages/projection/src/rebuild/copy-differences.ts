import { InfrastructureError } from "@vicander/core";
import type { SqlTransaction, TableLayout } from "@vicander/postgres/internal";

/** Of a unique index and of an exclusion constraint, which PostgreSQL checks row by row. */
const CLASHES: readonly unknown[] = ["23505", "23P01"];

const CATALOGUE = `
select array_to_json(array(
    select '"' || replace(attname, '"', '""') || '"' from pg_attribute
    where attrelid = $1::text::regclass and attnum > 0 and not attisdropped and attgenerated = ''))::text as columns,
  (select min(conname::text) from pg_constraint where confrelid = $1::text::regclass and confdeltype <> 'a') as "foreignKey"`;

/**
 * Gives the live table the rows of `source`, writing only those that differ.
 *
 * Renaming the tables would be quicker, but it queues readers behind its lock, shows a half-built table to any
 * whose snapshot is older, and leaves behind the views, grants, policies and publications of the old one.
 */
export async function copyDifferences(transaction: SqlTransaction, source: string, layout: TableLayout): Promise<void> {
  const [live, shadow] = [`${layout.sql} live`, `${source} shadow`];
  const key = layout.primaryKey.map(({ sql }) => sql);
  const names = layout.allColumns.map(({ sql }) => sql);
  const columns = (alias = "") => names.map((name) => alias + name).join(", ");
  const isSameRow = key.map((name) => `live.${name} = shadow.${name}`).join(" and ");
  // Compared as bytes, since a custom column's type may have no equality.
  const differs = `${isSameRow} and record_image_ne(row(${columns("live.")}), row(${columns("shadow.")}))`;
  const assignments = names.filter((name) => !key.includes(name)).map((name) => `${name} = shadow.${name}`);
  const run = (text: string) => transaction.query(text, [], { prepare: false, everyTenant: layout.rowSecurity });

  /** Values that change places have no order in which to be updated. So the rows all leave, and then all come back. */
  async function replaceRows(clash: InfrastructureError): Promise<void> {
    const [table] = await transaction.query<{ columns: string; foreignKey: string | null }>(CATALOGUE, [layout.sql]);
    if (!table || table.foreignKey) throw wouldCascade(layout, clash, table?.foreignKey);
    const all: string[] = JSON.parse(table.columns);
    await run(`
      with gone as (delete from ${live} using ${shadow} where ${differs}
        returning ${all.map((name) => `${names.includes(name) ? "shadow" : "live"}.${name}`).join(", ")})
      insert into ${layout.sql} (${all.join(", ")}) overriding system value
        select * from gone where (select count(*) from gone) > 0`);
  }

  await run(`delete from ${live} where not exists (select from ${shadow} where ${isSameRow})`);
  if (assignments.length > 0) {
    await transaction
      .savepoint(() => run(`update ${live} set ${assignments.join(", ")} from ${shadow} where ${differs}`))
      .catch((error: unknown) => {
        if (error instanceof InfrastructureError && CLASHES.includes(error.details.sqlState)) return replaceRows(error);
        throw error;
      });
  }
  await run(`insert into ${layout.sql} (${columns()})
    select ${columns()} from ${shadow} where not exists (select from ${live} where ${isSameRow})`);
}

function wouldCascade({ definition: { name } }: TableLayout, cause: InfrastructureError, foreignKey: unknown): Error {
  return new InfrastructureError(
    "rebuild_failed",
    `The rebuild of "${name}" must delete and insert rows to move values under ${cause.details.constraint}, which would set off the foreign key ${foreignKey}. Its table is unchanged. Make the first a deferrable constraint, or the second ON DELETE NO ACTION.`,
    { cause, details: { projection: name } },
  );
}
