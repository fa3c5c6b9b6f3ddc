import { checkOptions, definitionError, option } from "@vicander/core/internal";
import { is } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import type { Database } from "../../driver/driver.js";
import { driverOf } from "../../driver/driver-of.js";
import { casingOf } from "../../driver/drizzle-internals.js";
import { ownStorageOf } from "../../store/own-storage.js";
import { layoutOf } from "../../tables/layout.js";
import { POLICY } from "../../tables/row-security.js";
import { compareColumns, compareKeys } from "./compare.js";
import { declaredTable } from "./declared-table.js";
import { doubtsAbout } from "./doubts.js";
import type { Drift, Finding } from "./finding.js";
import { readLiveTable } from "./live-table.js";

export interface DriftOptions {
  /** Made by `table()`, `mapTable()` or drizzle's `pgTable()`: a list, or a module's exports. Other values are passed over. */
  tables: readonly unknown[] | Readonly<Record<string, unknown>>;
  /** Also lists defaults and checks that differ, and constraints that are not validated. Default: `false`. */
  strict?: boolean | undefined;
  /** Given each difference that only `strict` would list. Default: a process warning. */
  onWarning?: ((difference: Drift) => void) | undefined;
}

/**
 * Compares tables with the database's. It resolves to an empty list when they agree. Indexes and
 * constraints that only the database has, are not compared. Of a mapped table, only what the mapping needs is.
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
  const given = [...new Set(Object.values(options.tables ?? []))];
  const own = given.flatMap((value) => ownStorageOf(value) ?? []);
  const mapped = own.flatMap((storage) => storage.tables);
  const tables = given.filter((value) => is(value, PgTable)).filter((table) => !mapped.includes(table));
  if (tables.length + mapped.length === 0)
    throw definitionError("drift() was given no tables, so it would find nothing. List them.");
  const { direct } = driverOf(db);
  const found: Drift[] = [];
  for (const { misfits } of own) found.push(...((await misfits?.(db)) ?? []));
  for (const table of tables) {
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
