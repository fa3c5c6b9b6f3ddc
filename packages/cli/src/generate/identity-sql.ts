import type { TableLayout } from "@vicander/postgres/internal";

/** A part's text as the model writes it, whatever the connection's settings. */
function partSql({ sql, type }: { sql: string; type: string }): string | undefined {
  if (type === "uuid" || type === "bigint") return `${sql}::text`;
  if (type === "text") return String.raw`replace(replace(${sql}, '\', '\\'), ':', '\:')`;
  if (type === "date") return `to_char(${sql}::timestamp, 'YYYY-MM-DD')`;
  if (!type.startsWith("timestamptz")) return undefined;
  return String.raw`replace(to_char(${sql} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'), ':', '\:')`;
}

/**
 * The value of `column` if it holds a composite identity, and SQL can work that out. A value written by hand that
 * differs by one character would leave its row listed, but impossible to load or save.
 */
export function identitySql(layout: TableLayout | undefined, column: string): string | undefined {
  const key = layout?.definition.key;
  if (!layout || !key || key.parts.length < 2 || column !== key.name) return undefined;
  const parts = key.parts.map((part) => partSql(layout.column(part)));
  return parts.includes(undefined) ? undefined : parts.join(" || ':' || ");
}
