import { type DeclaredIndex, type DeclaredTable, sameName } from "./declared-table.js";
import type { Finding } from "./finding.js";
import type { LiveIndex, LiveTable } from "./live-table.js";

/** A type's length or precision, or nothing if it is what PostgreSQL assumes. */
function modifierOf(type: string): string {
  const modifier = /\(([^)]*)\)/.exec(type)?.[1]?.replaceAll(" ", "").toLowerCase() ?? "";
  if (/^(time|interval)/.test(type) && modifier === "6") return "";
  if (/^char(acter)?\(/.test(type) && modifier === "1") return "";
  return modifier.replace(/,0$/, "");
}

export function* compareColumns(declared: Pick<DeclaredTable, "columns">, live: LiveTable): Generator<Finding> {
  for (const { name: column, type, notNull } of declared.columns) {
    const actual = live.columns.find(({ name }) => name === column);
    if (!actual) {
      yield { kind: "missing_column", column, message: `The column ${column} does not exist.` };
      continue;
    }
    if (!actual.sameBaseType || modifierOf(type) !== modifierOf(actual.type)) {
      yield { kind: "column_type", column, message: `The column ${column} is ${actual.type}, and should be ${type}.` };
    }
    if (actual.notNull !== notNull) {
      const message = `The column ${column} ${notNull ? "allows null, and should not" : "should allow null"}.`;
      yield { kind: "nullability", column, message };
    }
  }
  for (const { name: column } of live.columns) {
    if (declared.columns.some(({ name }) => name === column)) continue;
    yield { kind: "extra_column", column, message: `The column ${column} exists, and is not declared.` };
  }
}

function serves(live: LiveIndex, { name, columns, unique, partial }: DeclaredIndex): boolean {
  if ((unique && !live.unique) || partial !== live.partial) return false;
  return columns.includes(undefined) ? sameName(name ?? "", live.name) : live.columns.join() === columns.join();
}

export function* compareKeys(declared: DeclaredTable, live: LiveTable): Generator<Finding> {
  const actual = live.indexes.find(({ primary }) => primary)?.columns.join(", ") ?? "";
  const expected = declared.primaryKey.join(", ");
  if (actual !== expected) {
    yield { kind: "primary_key", message: `The primary key is (${actual}), and should be (${expected}).` };
  }
  for (const index of declared.indexes) {
    if (live.indexes.some((candidate) => serves(candidate, index))) continue;
    const subject = index.columns.includes(undefined) ? index.name : `on (${index.columns.join(", ")})`;
    yield { kind: "missing_index", message: `There is no ${index.unique ? "unique " : ""}index ${subject}.` };
  }
  for (const name of declared.constraints) {
    if (live.constraints.some((candidate) => sameName(name, candidate.name))) continue;
    yield { kind: "missing_constraint", message: `The constraint ${name} does not exist.` };
  }
}
