import { createHash } from "node:crypto";
import { clip, definitionError } from "@vicander/core/internal";

/** The schema of the framework's own tables. */
export const DEFAULT_SCHEMA = "vicander";

/** PostgreSQL cuts a longer name in silence. */
const MAX_NAME_BYTES = 63;

export function quoteIdentifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** `ownerID` and `ownerId` both give `owner_id`. Stored names come from this, so it can never change. */
export function snakeCase(name: string): string {
  return name
    .replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1_$2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1_$2")
    .toLowerCase();
}

/** Checks the name of a schema, table or column. `what` reads like "The table". */
export function checkIdentifier(what: string, name: string): void {
  // drizzle writes names between double quotes without escaping them.
  const wellFormed = typeof name === "string" && name !== "" && name === name.trim() && !/[".\p{Cc}]/u.test(name);
  if (wellFormed && Buffer.byteLength(name) <= MAX_NAME_BYTES) return;
  throw definitionError(
    `${what} cannot be named ${JSON.stringify(clip(String(name), 80))}. Use 1 to ${MAX_NAME_BYTES} bytes, with no dot, double quote or surrounding space.`,
  );
}

/** `<table>_<columns>_<suffix>`. One that is too long, or already `taken`, is cut and told apart by a hash. */
export function indexName(table: string, columns: readonly string[], suffix: string, taken: readonly string[]): string {
  const stem = [table, ...columns].join("_");
  const plain = `${stem}_${suffix}`;
  if (Buffer.byteLength(plain) <= MAX_NAME_BYTES && !taken.includes(plain)) return plain;
  const hash = createHash("sha256")
    .update([table, ...columns].join("\0"))
    .digest("hex");
  const ending = `_${hash.slice(0, 8)}_${suffix}`;
  const letters = [...stem];
  while (Buffer.byteLength(letters.join("") + ending) > MAX_NAME_BYTES) letters.pop();
  return letters.join("") + ending;
}
