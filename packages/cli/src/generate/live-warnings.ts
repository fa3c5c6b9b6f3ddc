import { columnOf, labelOf, type Snapshot, sqlNameOf } from "./snapshot.js";

const NAME = '"(?:[^"]|"")*"';
const TABLE = `(?<table>(?:${NAME}\\.)?${NAME})`;
const COLUMN = `(?<column>${NAME})`;
const alter = (rest: string) => new RegExp(`^ALTER TABLE ${TABLE} ${rest}`, "im");

const REWRITES = "rewrites the table, and nothing can read or write it meanwhile.";
const SCANS = "reads the whole table, and nothing can write to it meanwhile.";
const BREAKS = "breaks the nodes that still run the old code.";

/** What a statement does, and what that means for a database in use. */
const HAZARDS: readonly [pattern: RegExp, action: string, effect: string][] = [
  [alter(`RENAME COLUMN ${COLUMN}`), "Renaming", BREAKS],
  [alter("(RENAME TO|SET SCHEMA) "), "Renaming", BREAKS],
  [alter(`DROP COLUMN ${COLUMN}`), "Dropping", BREAKS],
  [new RegExp(`^DROP TABLE ${TABLE}`, "m"), "Dropping", BREAKS],
  [alter(`ALTER COLUMN ${COLUMN} SET DATA TYPE `), "Changing the type of", `usually ${REWRITES} It also ${BREAKS}`],
  [
    alter(
      `ADD COLUMN ${COLUMN} .*(serial\\b|GENERATED |DEFAULT (gen_random_uuid|uuid\\w+|random|nextval|clock_timestamp)\\()`,
    ),
    "Adding",
    REWRITES,
  ],
  [
    alter(`ADD CONSTRAINT ${NAME} PRIMARY KEY USING`),
    "Adding tenants to",
    `${BREAKS} Stop them before a second tenant writes.`,
  ],
  [alter("FORCE ROW LEVEL SECURITY"), "Row security on", "hides every row from the nodes that still run the old code."],
  [alter(`ADD (CONSTRAINT ${NAME} )?PRIMARY KEY(?! USING)`), "Changing the identity of", `${SCANS} It also ${BREAKS}`],
  [
    alter(`ADD CONSTRAINT (?!"[^"]*_fits_its_field")${NAME} (CHECK|UNIQUE|FOREIGN KEY)`),
    "Adding a constraint to",
    SCANS,
  ],
  [new RegExp(`^CREATE (UNIQUE )?INDEX ${NAME} ON ${TABLE}`), "Building this index of", SCANS],
];

const unquoted = (sql: string): string => sql.replace(/"(")?/g, "$1");

/** `before` is the last state, under the names that the migration gives. */
export function liveWarnings(
  statements: readonly string[],
  { before, after }: { before: Snapshot; after: Snapshot },
): string[] {
  const created = Object.entries(after.tables).flatMap(([key, table]) =>
    before.tables[key] ? [] : [sqlNameOf(table)],
  );
  const warnings = new Set<string>();
  for (const statement of statements) {
    for (const [pattern, action, effect] of HAZARDS) {
      const { table, column } = pattern.exec(statement)?.groups ?? {};
      if (!table || created.includes(table)) continue;
      warnings.add(`${action} ${unquoted(column ? `${table}.${column}` : table)} ${effect}`);
    }
  }
  for (const [key, table] of Object.entries(after.tables)) {
    const earlier = before.tables[key];
    for (const { name, notNull, default: fallback, generated, identity, type } of Object.values(table.columns)) {
      if (!earlier || !notNull || generated || identity || type.endsWith("serial")) continue;
      const old = columnOf(earlier, name);
      if (old ? old.notNull : fallback !== undefined) continue;
      warnings.add(`Requiring ${labelOf(table)}.${name} ${BREAKS.slice(0, -1)}, if they save rows without it.`);
    }
  }
  return [...warnings].map((warning) => `Warning: ${warning}`);
}
