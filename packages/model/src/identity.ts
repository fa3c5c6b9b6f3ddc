import { type Fields, field } from "@vicander/core";
import { definitionError, type FieldSpec, Reading, type StoredDefinition, suggest } from "@vicander/core/internal";

/** At three bytes a character, it still fits in an entry of a PostgreSQL index. */
export const MAX_IDENTITY_LENGTH = 512;
const PART_KINDS = ["string", "enum", "uuid", "ref", "integer", "date", "time", "localDateTime", "instant"];

function partOf(owner: string, fields: Fields, name: string): [name: string, spec: FieldSpec] {
  const spec = Object.hasOwn(fields, name) ? fields[name]?.["~spec"] : undefined;
  const refuse = (reason: string) => definitionError(`${owner}: "${name}" cannot be part of the identity. ${reason}`);
  if (!spec) throw refuse(`It is not a field. ${suggest(String(name), Object.keys(fields))}`);
  if (spec.nullable) throw refuse("It is nullable.");
  if (spec.sensitive) {
    throw refuse(
      "It is sensitive, and identities appear in errors, events and logs. Use a generated id, and list it under the repository's `unique`.",
    );
  }
  if (!PART_KINDS.includes(spec.type.kind))
    throw refuse(`Use a field of one of these types: ${PART_KINDS.join(", ")}.`);
  return [name, spec];
}

/** Checks the type alone: a stored aggregate stays reachable when a check on its identity tightens. */
function readPart({ type }: FieldSpec, given: unknown): unknown {
  const isDigits = type.kind === "integer" && typeof given === "string" && /^\s*-?\d+\s*$/.test(given);
  return type.read(isDigits ? Number(given) : given, new Reading({ mode: "stored" }));
}

function split(identity: string): string[] | undefined {
  const parts: string[] = [];
  let part = "";
  for (let index = 0; index < identity.length; index++) {
    const character = identity[index];
    if (character === ":") {
      parts.push(part);
      part = "";
    } else if (character === "\\") {
      const escaped = identity[++index];
      if (escaped !== ":" && escaped !== "\\") return undefined;
      part += escaped;
    } else {
      part += character;
    }
  }
  return [...parts, part];
}

/** One part is its own identity. Several are joined with `:`, after a `\` is put before each `:` and `\` in them. */
export function joinIdentity(parts: readonly string[], values: Readonly<Record<string, unknown>>): string {
  if (parts.length === 1) return String(values[parts[0] ?? ""]);
  return parts.map((name) => String(values[name]).replace(/[\\:]/g, "\\$&")).join(":");
}

export function fitsIdentity(identity: string): boolean {
  return identity.length > 0 && identity.length <= MAX_IDENTITY_LENGTH;
}

type Key = StoredDefinition["key"];

export interface IdentityKey extends Key {
  /** The typed parts of an identity, or `undefined` for what cannot be one. */
  decode(identity: unknown): Record<string, unknown> | undefined;
  /** The identity of unchecked parts, or `undefined` if one is missing or malformed. */
  encode(parts: unknown): string | undefined;
}

export function keyOf(owner: string, fields: Fields, names: readonly string[]): IdentityKey {
  const members = Array.isArray(names) ? names.map((name) => partOf(owner, fields, name)) : [];
  const [first] = members;
  if (!first || new Set(names).size < names.length) {
    throw definitionError(`${owner}: identity must list one or more fields, each once, such as ["tenantId", "sku"].`);
  }
  const parts = Object.freeze([...names]);
  const isComposite = parts.length > 1;

  const read = (given: readonly unknown[] | undefined) => {
    if (given?.length !== members.length) return undefined;
    const values: Record<string, unknown> = {};
    for (const [index, [name, spec]] of members.entries()) {
      values[name] = readPart(spec, given[index]);
      if (values[name] === Reading.INVALID) return undefined;
    }
    const identity = joinIdentity(parts, values);
    return fitsIdentity(identity) ? { values, identity } : undefined;
  };
  const readText = (text: unknown) => {
    if (!isComposite) return read([text]);
    return typeof text === "string" && fitsIdentity(text) ? read(split(text)) : undefined;
  };

  return {
    name: isComposite ? "identity" : first[0],
    parts,
    spec: isComposite ? field.string()["~spec"] : first[1],
    parse: (text) => readText(text)?.identity,
    decode: (text) => readText(text)?.values,
    encode: (given) => read(parts.map((name) => Reflect.get(Object(given), name)))?.identity,
  };
}
