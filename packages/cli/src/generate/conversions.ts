import type { FieldSpec } from "@vicander/core/internal";
import type { Shape } from "../shapes/shape.js";

const isJson = (type: string): boolean => /^jsonb?$/.test(type);
const isArray = (type: string): boolean => type.endsWith("]");
const itemOf = (type: string): string => type.replace(/(\[\d*\])+$/, "");

/** The expression for `USING`, which drizzle-kit leaves out, and without which PostgreSQL refuses most changes. */
export function castOf(column: string, from: string, to: string): string {
  if (isJson(to)) return `to_jsonb(${column})`;
  if (isArray(to) && !isArray(from) && !isJson(from)) {
    return `CASE WHEN ${column} IS NOT NULL THEN ARRAY[${column}::${itemOf(to)}] END`;
  }
  const value = isJson(from) ? `(${column} #>> '{}')` : column;
  // An explicit cast would cut text that is too long. Without one, the migration fails instead.
  return /^(var)?char/.test(to) ? value : `${value}::${to}`;
}

const FAMILIES: Readonly<Record<string, RegExp>> = {
  text: /^(text|varchar|char|citext)/,
  number: /^(smallint|bigint|int(eger|\d)?\b|(small|big)?serial|numeric|decimal|real|double|float)/,
  timestamp: /^timestamp/,
  time: /^time\b/,
  json: /^jsonb?$/,
  date: /^date$/,
  boolean: /^bool/,
  uuid: /^uuid$/,
  bytea: /^bytea$/,
};
/** Besides text, and each family to itself. */
const CASTS = ["date to timestamp", "timestamp to date", "timestamp to time"];

const familyOf = (type: string): string | undefined =>
  Object.keys(FAMILIES).find((family) => FAMILIES[family]?.test(type.toLowerCase()));

const valuesOf = ({ type }: FieldSpec) => type.values ?? [];

/**
 * Whether `castOf` can turn a column of this type into values that the field reads. `former` is the field that it held,
 * if that was recorded.
 */
export function canCast(from: string, former: Shape | undefined, spec: FieldSpec): boolean {
  const { kind, column, item } = spec.type;
  const [source, target] = [familyOf(from), familyOf(column)];
  if (kind === "string" || kind === "json") return true;
  if (isArray(column)) {
    if (isJson(from)) return false;
    return item ? canCast(itemOf(from), former?.item ?? former, item) : true;
  }
  if (isArray(from)) return kind === "array" && item?.type.kind === "json";
  if (isJson(column) && kind !== "custom") return isJson(from);
  if (source === "json" && former && target !== "json") return former.type === "json" || former.type === "custom";
  // PostgreSQL reads more spellings of a boolean than a field does.
  const reads = (text: string) =>
    kind === "boolean"
      ? /^(t|true|y|yes|on|1|f|false|n|no|off|0)$/i.test(text)
      : spec.read(text, { mode: "json", coerce: true }).ok;
  if (former?.values) return former.values.some(reads);
  // Text may spell anything, and what a type of the user's own casts to is for the server to say.
  if (source === "text" || source === "json" || !source || !target) return true;
  if (kind === "enum") {
    const spelling = { number: /^-?\d/, boolean: /^(true|false)$/ }[source];
    return valuesOf(spec).some((value) => spelling?.test(value));
  }
  return target === "text" || source === target || CASTS.includes(`${source} to ${target}`);
}

const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The least and greatest values of the fields that read less than their columns hold. */
const RANGES: Readonly<Record<string, readonly [string, string]>> = {
  integer: [`${-Number.MAX_SAFE_INTEGER}`, `${Number.MAX_SAFE_INTEGER}`],
  float: [`${-Number.MAX_VALUE}`, `${Number.MAX_VALUE}`],
  decimal: ["-1e1000", "1e1000"],
  date: ["0001-01-01", "9999-12-31"],
  time: ["00:00", "23:59:59.999999"],
  localDateTime: ["0001-01-01", "9999-12-31 23:59:59.999999"],
  instant: ["0001-01-01 00:00Z", "9999-12-31 23:59:59.999999Z"],
};

/** A condition that a column's value must meet for the field to read it, if its type is not enough. */
export function readableWhen(column: string, spec: FieldSpec): string | undefined {
  const { type } = spec;
  if (type.kind === "money") {
    return `${column} IS NULL OR coalesce(${column} ->> 'amount' ~ '^-?[0-9.]+$' AND ${column} ->> 'currency' ~ '^[A-Z]{3}$', false)`;
  }
  if (isJson(type.column)) {
    if (type.kind === "json" || type.kind === "custom") return undefined;
    return `jsonb_typeof(${column}) = '${type.kind === "array" ? "array" : "object"}'`;
  }
  const each = type.item ?? spec;
  const conditions = type.item && !each.nullable ? [`array_position(${column}, NULL) IS NULL`] : [];
  const value = type.item ? `ALL (${column})` : column;
  const [least, greatest] = RANGES[each.type.kind] ?? [];
  if (least && greatest) conditions.push(`${literal(least)} <= ${value}`, `${literal(greatest)} >= ${value}`);
  if (each.type.kind === "enum") {
    const values = `ARRAY[${valuesOf(each).map(literal).join(", ")}]`;
    conditions.push(type.item ? `array_remove(${column}, NULL) <@ ${values}` : `${column} = ANY (${values})`);
  }
  return conditions.join(" AND ") || undefined;
}
