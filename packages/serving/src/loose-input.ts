// Input from a URL or from a language model, put right before the fields read it.
import type { Fields } from "@vicander/core";
import { FieldSet, type FieldSpec, isPlainObject } from "@vicander/core/internal";
import { refusesStrings } from "./refusing-strings.js";

/** Where input comes from, if it needs leniency. In both, a number, boolean, array or object may be sent as a string. */
export type Looseness = "url" | "model";

const WAYS_TO_SAY_NOTHING = /^(|null|undefined|none)$/i;

/** A URL turns an unescaped `+` into a space, which neither of these can hold there. */
function withPlusSigns({ type }: FieldSpec, text: string): string {
  if (type.kind === "binary") return text.replaceAll(" ", "+");
  return type.kind === "instant" ? text.replace(/(\d:\d\d(?:[.,]\d+)?) (\d\d(?::?\d\d)?)$/, "$1+$2") : text;
}

function unquoted(given: unknown): unknown {
  try {
    return typeof given === "string" ? JSON.parse(given) : given;
  } catch {
    // Left as it is, the string gets the field's own message.
    return given;
  }
}

function mendValue(spec: FieldSpec, given: unknown, from: Looseness): unknown {
  const mayBeQuoted = spec.parts.length > 0 || (spec.type.kind === "schema" && refusesStrings(spec));
  if (typeof given === "string" && !mayBeQuoted) return from === "url" ? withPlusSigns(spec, given) : given;
  const value = unquoted(given);
  const { item, members } = spec.of(value).type;
  if (item && Array.isArray(value)) return value.map((each) => mendValue(item, each, from));
  if (!isPlainObject(value)) return value;
  if (!item) return members ? mendMembers(members, value, from) : value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mendValue(item, each, from)]));
}

function mendMember(spec: FieldSpec, given: unknown, from: Looseness): unknown {
  const saysNothing = given === null || (typeof given === "string" && WAYS_TO_SAY_NOTHING.test(given.trim()));
  if (!saysNothing || spec.required) return mendValue(spec, given, from);
  if (spec.read(given, { mode: "json" }).ok) return given;
  return spec.nullable && given === "null" ? null : undefined;
}

function mendMembers(members: FieldSet["members"], given: Readonly<Record<string, unknown>>, from: Looseness): object {
  const known = members.filter(([key]) => Object.hasOwn(given, key));
  return { ...given, ...Object.fromEntries(known.map(([key, spec]) => [key, mendMember(spec, given[key], from)])) };
}

/** What says "nothing" counts as left out, unless it is a value that its field takes. */
export function mendInput(fields: Fields, given: unknown, from: Looseness): unknown {
  return isPlainObject(given) ? mendMembers(FieldSet.of(fields).members, given, from) : given;
}
