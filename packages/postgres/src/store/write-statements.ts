import { TRANSACTION_MARK } from "../driver/pool/witness.js";
import type { OutboxEngine } from "../event-sink.js";
import type { PlannedPatch } from "../lists/list-column.js";
import { patchedSql } from "../lists/list-patch.js";
import { ROW_VERSION, stampedAfterSql } from "../lists/stamps.js";
import type { ColumnLayout, TableLayout } from "../tables/layout.js";
import { castSql } from "../tables/parameters.js";
import { STORED_VERSION } from "../tables/row-source.js";
import { USE_LZ4 } from "../tables/table-traits.js";
import { andTenant } from "../tables/tenant-filter.js";

/** Each gives one row, with the transaction's `mark`, if it wrote, and none if it did not. */
export interface WriteStatement {
  readonly alone: string;
  /** Takes the events as one more parameter. */
  readonly withEvents: string | undefined;
  readonly prepare?: false;
}

/**
 * A column that an update sets to one parameter. A patch takes three instead: its `rowVersion`, `index` and `added`. What
 * its `written` takes comes back under its position after a dot, such as ".0".
 */
export interface Change {
  readonly column: ColumnLayout;
  readonly patch?: PlannedPatch | undefined;
}

/**
 * `$1` is the identity, `$2` the version that was loaded, `$3` its `createdAt`, and `$4` the tenant if the table has
 * one. An insert then takes `values`.
 */
export interface WriteStatements {
  readonly values: readonly ColumnLayout[];
  /** Writes nothing if the identity is taken. */
  readonly insert: WriteStatement;
  /** Writes nothing if the identity or any unique value is taken. */
  readonly insertUnlessTaken: WriteStatement;
  /** Takes the parameters of these changes, and sets no other of `values`. */
  update(changes: readonly Change[], lz4: boolean): WriteStatement;
  readonly delete: WriteStatement;
  /** Takes the identity and the tenant alone. */
  readonly currentVersion: string;
}

/** A table has an update for each set of columns that change together, and a connection keeps all that it prepares. */
const MAX_PREPARED_UPDATES = 64;
const NEXT_VERSION = "$2::text::bigint + 1";

/** Built once for each table, so that each is prepared once for each connection. */
export function writeStatements(layout: TableLayout, outbox: OutboxEngine | undefined): WriteStatements {
  const key = layout.column(layout.definition.key.name);
  const createdAt = layout.column("createdAt");
  const values = layout.columns.filter((column) => ![key, createdAt, layout.column("version")].includes(column));
  const created = castSql(createdAt.spec, "$3::text");
  const identity = castSql(key.spec, "$1::text");
  const fixed = layout.tenant ? 4 : 3;
  const cells = [
    { name: '"version"', value: NEXT_VERSION },
    ...values.map(({ sql, spec }, index) => ({ name: sql, value: castSql(spec, `$${index + fixed + 1}::text`) })),
    ...(layout.tenant ? [{ name: layout.tenant.sql, value: "$4::text" }] : []),
  ];
  // An aggregate that is deleted and created again counts its versions from 1 again.
  const unchanged = `${key.sql} = ${identity} and ${STORED_VERSION} = $2::text::bigint and ${createdAt.sql} = ${created}${andTenant(layout, 4)}`;
  const insert = `insert into ${layout.sql} (${key.sql}, ${createdAt.sql}, ${cells.map(({ name }) => name).join(", ")})
    values (${identity}, ${created}, ${cells.map(({ value }) => value).join(", ")})`;
  const updates = new Map<string, WriteStatement>();

  const statement = (write: string, parameters: number, returned: readonly string[] = []): WriteStatement => {
    const alone = `${write} returning ${[...returned, `${TRANSACTION_MARK} as mark`].join(", ")}`;
    return { alone, withEvents: outbox && `${alone}, ${outbox.appendSql(parameters + 1)} as appended` };
  };

  function update(changes: readonly Change[], lz4: boolean): WriteStatement {
    const assignments = [`"version" = ${NEXT_VERSION}`];
    const conditions = [unchanged, ...(lz4 ? [USE_LZ4] : [])];
    let parameters = fixed;
    const next = () => `$${++parameters}::text`;
    const returned: string[] = [];
    for (const [position, { column, patch }] of changes.entries()) {
      if (!patch) {
        assignments.push(`${column.sql} = ${castSql(column.spec, next())}`);
        continue;
      }
      const [rowVersion, index, added] = [next(), next(), next()];
      assignments.push(`${column.sql} = ${patchedSql(patch.edit, column.sql, index, added)}`);
      // An append has no use for its index, and a server refuses a parameter whose type it cannot tell.
      conditions.push(`${ROW_VERSION} = ${rowVersion} and ${index} is not null`);
      returned.push(`${stampedAfterSql(layout.sql, column.sql, `${added}::jsonb::text`)} as ".${position}"`);
    }
    return statement(
      `update ${layout.sql} set ${assignments.join(", ")} where ${conditions.join(" and ")}`,
      parameters,
      returned,
    );
  }

  return {
    values,
    insert: statement(
      `${insert} on conflict (${layout.primaryKey.map(({ sql }) => sql).join(", ")}) do nothing`,
      values.length + fixed,
    ),
    insertUnlessTaken: statement(`${insert} on conflict do nothing`, values.length + fixed),
    update(changes, lz4) {
      const id = `${lz4}${changes.map(({ column, patch }) => column.sql + (patch?.edit ?? ""))}`;
      const known = updates.get(id);
      if (known) return known;
      const made = update(changes, lz4);
      if (updates.size === MAX_PREPARED_UPDATES) return { ...made, prepare: false };
      updates.set(id, made);
      return made;
    },
    delete: statement(`delete from ${layout.sql} where ${unchanged}`, fixed),
    currentVersion: `select ${STORED_VERSION}::text as version from ${layout.sql} where ${key.sql} = ${identity}${andTenant(layout, 2)}`,
  };
}
