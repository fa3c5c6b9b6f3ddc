import { InfrastructureError } from "@vicander/core";
import type { SqlSession } from "@vicander/postgres/internal";
import { functionsSql, namesIn } from "./functions/revision.js";
import { FORMAT } from "./steps.js";

const FIX = "Run `vic gen outbox-migration`, then `vic migrate`.";
const NOT_ALLOWED = "42501";

/**
 * Creates this code's functions if they are missing. Rejects with `schema_missing` or `schema_outdated`; no statement
 * fails for either of those, so the caller's transaction survives.
 */
export async function installFunctions(session: SqlSession, schema: string): Promise<void> {
  const names = namesIn(schema);
  const table = `${names.s}.schema_version`;
  const [found] = await session.query<{ installed: boolean }>(
    "select to_regproc($2::text) is not null as installed where to_regclass($1::text) is not null",
    [table, names.fn("append")],
  );
  if (!found) {
    throw new InfrastructureError("schema_missing", `The framework's tables are not in the schema "${schema}". ${FIX}`);
  }
  const [{ version } = { version: 0 }] = await session.query<{ version: number }>(`select version from ${table}`);
  if (version < FORMAT) {
    throw new InfrastructureError(
      "schema_outdated",
      `The framework's tables in the schema "${schema}" are at version ${version}, and this release needs ${FORMAT}. ${FIX}`,
      { details: { found: version, needed: FORMAT } },
    );
  }
  if (found.installed) return;
  // A script is one transaction, so nodes that start together take turns, and none sees half of the functions.
  const lock = "select pg_advisory_xact_lock(hashtextextended('vicander.functions', 0));";
  await session.script(`${lock}\n${functionsSql(names)}`).catch((cause) => {
    if (!(cause instanceof InfrastructureError) || cause.details.sqlState !== NOT_ALLOWED) throw cause;
    throw new InfrastructureError(
      "schema_outdated",
      `This release's functions are not in the schema "${schema}", and this role may not create them. Run \`vic migrate\` as a role that may, or add them to your migrations with \`vic gen outbox-migration --functions\`.`,
      { cause },
    );
  });
}

/** The same functions, for a project whose migrations alone may create them. */
export function functionsMigration(schema: string): string {
  return functionsSql(namesIn(schema));
}
