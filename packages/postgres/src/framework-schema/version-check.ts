import { InfrastructureError } from "@vicander/core";
import type { SqlSession } from "../driver/driver.js";
import { quoteIdentifier } from "../identifiers.js";
import { FRAMEWORK_VERSION } from "./steps.js";

const FIX = "Run `vic gen outbox-migration`, then `vic migrate`.";

/** Rejects with `schema_missing` or `schema_outdated`. No statement fails, so the caller's transaction survives. */
export async function checkFrameworkSchema(session: SqlSession, schema: string): Promise<void> {
  const table = `${quoteIdentifier(schema)}.schema_version`;
  const [found] = await session.query("select true as found where to_regclass($1::text) is not null", [table]);
  if (!found) {
    throw new InfrastructureError("schema_missing", `The framework's tables are not in the schema "${schema}". ${FIX}`);
  }
  const [{ version } = { version: 0 }] = await session.query<{ version: number }>(`select version from ${table}`);
  if (version >= FRAMEWORK_VERSION) return;
  throw new InfrastructureError(
    "schema_outdated",
    `The framework's tables in the schema "${schema}" are at version ${version}, and this release needs ${FRAMEWORK_VERSION}. ${FIX}`,
    { details: { found: version, needed: FRAMEWORK_VERSION } },
  );
}
