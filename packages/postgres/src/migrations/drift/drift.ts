import { checkOptions, definitionError, option } from "@vicander/core/internal";
import { is } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import type { Database } from "../../driver/driver.js";
import { driverOf } from "../../driver/driver-of.js";
import { casingOf } from "../../driver/drizzle-internals.js";
import { layoutOf } from "../../tables/layout.js";
import { POLICY } from "../../tables/row-security.js";
import { type DeclaredIndex, type DeclaredTable, declaredTable, sameName } from "./declared-table.js";
import { doubtsAbout } from "./doubts.js";
import type { Drift, Finding } from "./finding.js";
import { type LiveIndex, type LiveTable, readLiveTable } from "./live-table.js";

export interface DriftOptions {
  /** Made by `table()` or by drizzle's `pgTable()`: a list, or a module's exports. Other values are passed over. */
  tables: readonly unknown[] | Readonly<Record<string, unknown>>;
  /** Also lists defaults and checks that differ, and constraints that are not validated. Default: `false`. */
  strict?: boolean | undefined;
  /** Given each difference that only `strict` would list. Default: a process warning. */
  onWarning?: ((difference: Drift) => void) | undefined;
}

/**
 * Compares tables with the database's. It resolves to an empty list when they agree. Indexes and
 * constraints that only the database has, are not compared.
 *
 * @example expect(await drift(db, { tables: [orders, orderStats], strict: true })).toEqual([]);
 */
export async function drift(db: Database, options: DriftOptions): Promise<Drift[]> {
  checkOptions("drift()", options, {
    tables: option.any,
    strict: option.flag,
    onWarning: option.where((given) => typeof given === "function", "a function"),
  });
  const { strict = false, onWarning = warn } = options;
  const tables = Object.values(options.tables ?? []).filter((value) => is(value, PgTable));
  if (tables.length === 0) throw definitionError("drift() was given no tables, so it would find nothing. List them.");
  const { direct } = driverOf(db);
  const found: Drift[] = [];
  for (const table of new Set(tables)) {
    const declared = declaredTable(table, casingOf(db));
    const types = Object.fromEntries(declared.columns.map(({ name, type }) => [name, type]));
    const live = await readLiveTable(direct, declared.quotedName, types);
    const findings: Finding[] = live
      ? [...compareColumns(declared, live), ...compareKeys(declared, live)]
      : [{ kind: "missing_table", message: "The table does not exist." }];
    if (live && layoutOf(table)?.rowSecurity && !live.forcedPolicies.includes(POLICY)) {
      findings.push({ kind: "row_security", message: `The policy ${POLICY} is missing, disabled or not forced.` });
    }
    found.push(...findings.map((finding) => ({ table: declared.label, ...finding })));
    for (const doubt of live ? await doubtsAbout(direct, declared, live) : []) {
      const difference = { table: declared.label, ...doubt };
      if (strict) found.push(difference);
      else onWarning(difference);
    }
  }
  return found;
}

function warn({ table, kind, message }: Drift): void {
  process.emitWarning(`${table}: ${message}`, { type: "DriftWarning", code: kind });
}

/** A type's length or precision, or nothing if it is what PostgreSQL assumes. */
function modifierOf(type: string): string {
  const modifier = /\(([^)]*)\)/.exec(type)?.[1]?.replaceAll(" ", "").toLowerCase() ?? "";
  if (/^(time|interval)/.test(type) && modifier === "6") return "";
  if (/^char(acter)?\(/.test(type) && modifier === "1") return "";
  return modifier.replace(/,0$/, "");
}

function* compareColumns(declared: DeclaredTable, live: LiveTable): Generator<Finding> {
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

function* compareKeys(declared: DeclaredTable, live: LiveTable): Generator<Finding> {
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
