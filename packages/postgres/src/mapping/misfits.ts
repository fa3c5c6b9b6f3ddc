import type { SqlSession } from "../driver/driver.js";
import { compareColumns } from "../migrations/drift/compare.js";
import type { Drift, Finding } from "../migrations/drift/finding.js";
import { type LiveTable, readLiveTable } from "../migrations/drift/live-table.js";
import type { ExistingColumn, ExistingTable } from "./existing-table.js";
import type { Mapping } from "./mapping.js";

function* columnFindings({ declared, used, nullable }: ExistingTable, live: LiveTable): Generator<Finding> {
  const columns = declared.columns.filter(({ name }) => [...used].some((column) => column.name === name));
  const needsNull = (name: string | undefined) => [...nullable].some((column) => column.name === name);
  for (const finding of compareColumns({ columns }, live)) {
    if (finding.kind === "extra_column") continue;
    // A column that is declared NOT NULL and is not would have its nulls missed by filters and slices.
    const allowsNull = live.columns.some(({ name, notNull }) => name === finding.column && !notNull);
    if (finding.kind !== "nullability" || allowsNull || needsNull(finding.column)) yield finding;
  }
}

function* uniqueFindings(sets: readonly (readonly ExistingColumn[])[], live: LiveTable): Generator<Finding> {
  for (const set of sets) {
    const names = set.map(({ name }) => name);
    const isKept = live.indexes.some(
      ({ unique, partial, columns }) => unique && !partial && columns.every((name) => names.includes(name)),
    );
    if (!isKept) yield { kind: "missing_index", message: `There is no unique index on (${names.join(", ")}).` };
  }
}

/** What a mapping needs of the live tables and does not find. All else about them is their owner's business. */
export async function misfits(session: SqlSession, mapping: Mapping): Promise<Drift[]> {
  const found: Drift[] = [];
  for (const table of [mapping.table, ...mapping.children.map((child) => child.table)]) {
    const { label, quotedName, columns } = table.declared;
    const live = await readLiveTable(
      session,
      quotedName,
      Object.fromEntries(columns.map(({ name, type }) => [name, type])),
    );
    const findings: Finding[] = live
      ? [...columnFindings(table, live), ...uniqueFindings(table === mapping.table ? mapping.unique : [], live)]
      : [{ kind: "missing_table", message: "The table does not exist." }];
    found.push(...findings.map((finding) => ({ table: label, ...finding })));
  }
  return found;
}
