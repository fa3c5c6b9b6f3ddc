import { suggest } from "../errors/error-text.js";
import { definitionError } from "../errors/making-errors.js";
import type { Fields } from "./field.js";
import { specOf } from "./field-spec.js";
import { type FieldSpec, INVALID } from "./field-type.js";
import type { Key } from "./model-codec.js";
import { Reading } from "./reading.js";
import { stringType } from "./scalar-types.js";

/** At three bytes a character, it still fits in an entry of a PostgreSQL index. */
const MAX_IDENTITY_LENGTH = 512;
const PART_KINDS = ["string", "enum", "uuid", "ref", "integer", "date", "time", "localDateTime", "instant"];

/** Checks the type alone: a stored row stays reachable when a check on its key tightens. */
function readPart({ type }: FieldSpec, given: unknown): unknown {
  const isDigits = type.kind === "integer" && typeof given !== "object" && /^\s*-?\d+\s*$/.test(String(given));
  return type.read(isDigits ? Number(given) : given, new Reading({ mode: "stored" }));
}

function split(identity: string): string[] | undefined {
  const parts = Array.from(`${identity}:`.matchAll(/((?:\\[\\:]|[^\\:])*):/gy), ([, part = ""]) => part);
  return parts.join(":") === identity ? parts.map((part) => part.replace(/\\(.)/g, "$1")) : undefined;
}

/**
 * A model's identity, or with `maxBytes` the key of a projection or a saga. One part is its own text. Several are joined
 * with `:`, after a `\` is put before each `:` and `\` in them.
 */
export function keyOf(owner: string, fields: Fields, names: readonly string[], maxBytes?: number): Key {
  const noun = maxBytes ? "key" : "identity";
  const kinds = maxBytes ? [...PART_KINDS, "bigint"] : PART_KINDS;
  const parts = Object.freeze(Array.isArray(names) ? [...names] : []);
  const isComposite = parts.length > 1;
  const specs = parts.map((name) => {
    const spec = Object.hasOwn(fields, name) ? fields[name]?.["~spec"] : undefined;
    const refuse = (reason: string) => definitionError(`${owner}: "${name}" cannot be part of the ${noun}. ${reason}`);
    if (!spec) throw refuse(`It is not a field. ${suggest(String(name), Object.keys(fields))}`);
    if (spec.nullable) throw refuse("It is nullable.");
    if (spec.sensitive && (isComposite || !maxBytes)) {
      throw refuse(
        "It is sensitive, and identities appear in errors, events and logs. Use a generated id, and list it under the repository's `unique`.",
      );
    }
    if (!kinds.includes(spec.type.kind)) throw refuse(`Use a field of one of these types: ${kinds.join(", ")}.`);
    return spec;
  });
  const [[firstName = ""], [first]] = [parts, specs];
  if (!first || new Set(parts).size < parts.length) {
    throw definitionError(`${owner}: ${noun} must list one or more fields, each once, such as ["tenantId", "sku"].`);
  }

  const join: Key["join"] = (values) =>
    isComposite
      ? parts.map((name) => String(values[name]).replace(/[\\:]/g, "\\$&")).join(":")
      : String(values[firstName]);
  const limit = maxBytes ?? MAX_IDENTITY_LENGTH;
  const fits: Key["fits"] = (text) =>
    maxBytes ? text.length * 3 <= limit || Buffer.byteLength(text) <= limit : text.length > 0 && text.length <= limit;
  const read = (given: readonly unknown[] | undefined) => {
    if (given?.length !== specs.length) return undefined;
    const values: Record<string, unknown> = {};
    for (const [index, spec] of specs.entries()) {
      const value = readPart(spec, given[index]);
      if (value === INVALID) return undefined;
      values[String(parts[index])] = value;
    }
    const identity = join(values);
    return fits(identity) ? { values, identity } : undefined;
  };
  const readText = (text: unknown) =>
    read(!isComposite ? [text] : typeof text === "string" && fits(text) ? split(text) : undefined);

  return {
    name: isComposite ? "identity" : firstName,
    parts,
    spec: isComposite ? specOf(stringType) : first,
    join,
    limit,
    fits,
    parse: (text) => readText(text)?.identity,
    decode: (text) => readText(text)?.values,
    encode: (given) => read(parts.map((name) => Reflect.get(Object(given), name)))?.identity,
  };
}
