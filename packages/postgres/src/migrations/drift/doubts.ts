import { InfrastructureError } from "@vicander/core";
import type { SqlSession } from "../../driver/driver.js";
import { type DeclaredTable, sameName } from "./declared-table.js";
import type { Finding } from "./finding.js";
import type { LiveTable } from "./live-table.js";

/**
 * PostgreSQL respells what it stores, so it is asked to plan both expressions and spell them alike. That reads no row,
 * and needs no right to write. The table's columns are stood in for, so it takes no lock either.
 */
async function sameExpression(session: SqlSession, live: LiveTable, type: string, pair: readonly string[]) {
  if (pair[0] === pair[1]) return true;
  const columns = live.columns.map(({ name, type }) => `"${name.replaceAll('"', '""')}" ${type}`);
  const text = `explain (verbose, format json) select ${pair.map((sql) => `(${sql}\n)::${type}`).join(", ")}
    from json_to_recordset('[]') as t(${columns.join(", ")})`;
  try {
    const [row = {}] = await session.query<object>(text, [], { prepare: false });
    const [plan] = Object.values(row);
    const [declared, actual] = (typeof plan === "string" ? JSON.parse(plan) : plan)[0].Plan.Output;
    return declared === actual;
  } catch (error) {
    // The declared one does not fit the live table.
    if (error instanceof InfrastructureError && error.code === "database_error") return false;
    throw error;
  }
}

/** The differences that count only under `strict`. */
export async function doubtsAbout(session: SqlSession, declared: DeclaredTable, live: LiveTable): Promise<Finding[]> {
  const found: Finding[] = [];
  for (const { name: column, default: wanted } of declared.columns) {
    const actual = live.columns.find(({ name }) => name === column);
    if (!actual?.sameBaseType || wanted === undefined) continue;
    // A type's precision would show as one more cast on one side.
    const type = actual.type
      .replace(/\(.*\)/, "")
      .replace(/^character\b(?! varying)/, "bpchar")
      .replace(/^bit\b(?! varying)/, "varbit");
    if (await sameExpression(session, live, type, [wanted ?? "null", actual.default ?? "null"])) continue;
    const message = `The default of ${column} is ${actual.default ?? "absent"}, and should be ${wanted ?? "absent"}.`;
    found.push({ kind: "column_default", column, message });
  }
  for (const { name, sql } of declared.checks) {
    const actual = live.constraints.find((constraint) => sameName(name, constraint.name));
    if (!actual || (await sameExpression(session, live, "boolean", [sql, actual.check ?? "null"]))) continue;
    const message = `The check ${name} is ${actual.check ?? "another kind of constraint"}, and should be ${sql}.`;
    found.push({ kind: "check_expression", message });
  }
  for (const { name, validated, enforced } of live.constraints) {
    if (validated && enforced) continue;
    const message = `The constraint ${name} is ${enforced ? "NOT VALID" : "NOT ENFORCED"}, so rows may break it.`;
    found.push({ kind: "unvalidated_constraint", message });
  }
  return found;
}
