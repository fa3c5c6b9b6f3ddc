import type { Json } from "@vicander/core";
import type { FieldColumn } from "./field-column.js";

/**
 * The condition for the rows whose `columns` hold one of the keys in `$1`, which `keysParameter` makes. PostgreSQL can
 * answer each `any` from an index, however many keys there are.
 */
export function keysSql(columns: readonly FieldColumn[]): string {
  const keys = "from json_array_elements($1::text::json) as keys(key)";
  const wanted = columns.map(({ listed }, index) => `(keys.key ->> ${index})::${listed.type}`);
  const each = columns.map(({ listed }, index) => `${listed.sql} = any(array(select ${wanted[index]} ${keys}))`);
  const together = `(${columns.map(({ listed }) => listed.sql).join(", ")}) in (select ${wanted.join(", ")} ${keys})`;
  return [...each, ...(columns.length > 1 ? [together] : [])].join(" and ");
}

export const keysParameter = (keys: readonly (readonly Json[])[]): string => JSON.stringify(keys);
