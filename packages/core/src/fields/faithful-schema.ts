// A Valibot schema with only what JSON Schema can say of it without refusing a value that it accepts.
import * as v from "valibot";

type Action = v.GenericPipeItem & { readonly requirement?: unknown };

/** JSON Schema's formats of these names take all that the checks do. Its others are stricter, or mean something else. */
const SAME_FORMAT = ["email", "uuid"];
const SAME_MEANING =
  /^(description|title|metadata|examples|integer|empty|non_empty|max_length|((min|max|gt|lt|not)_)?(values?|entries))$/;
const NESTED = ["entries", "item", "items", "rest", "wrapped", "options", "key", "value"];

/** A pattern has no flags, and is read by code points. Without `u`, an expression reads half a character at a time. */
function meansTheSameAsPattern({ source, flags }: RegExp): boolean {
  if (flags !== "") return flags === "u";
  const outsideClasses = source.replace(/\\./g, "").replace(/\[[^\]]*\]/g, "");
  if (/[^ -~]|\[\^|\\[BDPSWkpu]/.test(source) || outsideClasses.includes(".")) return false;
  try {
    return Boolean(new RegExp(source, "u"));
  } catch {
    return false;
  }
}

/** Valibot counts an emoji as two, and JSON Schema as one. */
function lengthOf({ type }: Action, count: number): Action[] {
  const least = Math.ceil(count / 2);
  const exactly = type === "length";
  const said = least < count ? [v.description(`${exactly ? "Exactly" : "At least"} ${count} characters.`)] : [];
  // Each takes a string, as this one did.
  return [v.minLength(least), ...(exactly ? [v.maxLength(count)] : []), ...said] as Action[];
}

function faithfulAction(action: Action, base: string): Action[] {
  const { type, requirement } = action;
  if (type === "length" || type === "min_length")
    return base === "string" ? lengthOf(action, Number(requirement)) : [action];
  if (SAME_FORMAT.includes(type) || SAME_MEANING.test(type)) return [action];
  // A validator divides, which is exact for whole numbers alone.
  if (type === "multiple_of") return Number.isInteger(requirement) ? [action] : [];
  if (requirement instanceof RegExp) return meansTheSameAsPattern(requirement) ? [v.regex(requirement) as Action] : [];
  const isAffix = /^(starts_with|ends_with|includes)$/.test(type) && /^[ -~]*$/.test(String(requirement));
  return isAffix && base === "string" ? [action] : [];
}

const flat = (item: Action): Action[] => ("pipe" in item ? Object(item.pipe).flatMap(flat) : [item]);

export function faithful(schema: v.GenericSchema, done: Map<unknown, v.GenericSchema> = new Map()): v.GenericSchema {
  const known = done.get(schema);
  if (known) return known;
  const inside = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(inside);
    if (typeof part !== "object" || part === null) return part;
    if ("~run" in part) return faithful(Object(part), done);
    return Object.fromEntries(Object.entries(part).map(([key, entry]) => [key, inside(entry)]));
  };
  const [base = schema, ...actions] = flat(schema);
  const copy = Object("fallback" in schema ? v.any() : { ...base });
  done.set(schema, copy);
  if ("fallback" in schema) return copy;
  for (const key of NESTED) if (key in copy) copy[key] = inside(copy[key]);
  if (base.type === "lazy") copy.getter = (input: unknown) => faithful(Object(base).getter(input), done);
  // What follows a transformation is about another value than the one that was sent.
  const changed = actions.findIndex(
    ({ kind, type }) => kind !== "validation" && kind !== "metadata" && !/^(brand|flavor|readonly)$/.test(type),
  );
  const kept = actions
    .slice(0, changed < 0 ? undefined : changed)
    .flatMap((action) => faithfulAction(action, base.type));
  if (kept.length > 0) copy.pipe = [{ ...copy }, ...kept];
  return copy;
}
