import type { Json } from "@vicander/core";
import type { FieldSpec } from "@vicander/core/internal";
import { exactText } from "./exact-json.js";

export function isJsonColumn({ type }: FieldSpec): boolean {
  return /^jsonb?$/i.test(type.column);
}

/** An array literal, which casts from `text` to any array type. */
export function arrayParameter(items: readonly (string | null)[]): string {
  return `{${items.map((item) => (item === null ? "NULL" : `"${item.replace(/["\\]/g, "\\$&")}"`)).join(",")}}`;
}

function scalarText(json: Json): string | null {
  return json === null || typeof json === "string" ? json : JSON.stringify(json);
}

/** A value in JSON form, as the text that PostgreSQL reads into the field's column. `null` is SQL's NULL. */
export function parameterOf(spec: FieldSpec, json: Json): string | null {
  const { kind, item, column } = spec.type;
  if (json === null) return kind === "json" && !spec.nullable ? "null" : null;
  if (isJsonColumn(spec)) return exactText(json);
  if (kind === "binary") return `\\x${Buffer.from(String(json), "base64").toString("hex")}`;
  if (Array.isArray(json) && column.endsWith("[]")) {
    return arrayParameter(json.map((each) => (item ? parameterOf(item, each) : scalarText(each))));
  }
  return scalarText(json);
}

/** Casts a `text` expression that holds what `parameterOf` gave, such as `$1::text`, to the field's column type. */
export function castSql(spec: FieldSpec, text: string): string {
  // A cast to `varchar(n)` cuts a longer value in silence, where an assignment from `text` refuses it.
  const type = spec.type.column.replace(/^(varchar|character|char)\b[^[]*/i, "text");
  return type === "text" ? text : `${text}::${type}`;
}
