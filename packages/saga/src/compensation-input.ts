import { type Fields, field, type JsonObject } from "@vicander/core";
import { definitionError, FieldSet, type FieldSpec } from "@vicander/core/internal";

type Members = FieldSet["members"];
type Check = (raw: unknown) => void;

const AS_JSON = FieldSet.of({ raw: field.json() });

const isForeign = ({ type }: FieldSpec): boolean => type.kind === "schema";

/** `read`, but with `raw` wherever a foreign schema is. Its output may be no input of it, or change again at each pass. */
function rawWhereForeign(spec: FieldSpec, raw: unknown, read: unknown, check: Check): unknown {
  if (!spec.holds(isForeign)) return read;
  if (raw === undefined || raw === null) return raw;
  const { kind, item, members } = spec.of(raw).type;
  if (kind === "schema") {
    check(raw);
    return raw;
  }
  if (!item) return inMembers(members ?? [], raw, read, check);
  const at = (key: string | number, each: unknown) => rawWhereForeign(item, each, Object(read)[key], check);
  if (Array.isArray(raw)) return raw.map((each, index) => at(index, each));
  return Object.fromEntries(Object.entries(raw).map(([key, each]) => [key, at(key, each)]));
}

function inMembers(members: Members, raw: unknown, read: unknown, check: Check): JsonObject {
  const entries = members.map(([key, spec]) => {
    const given = [key, ...spec.renamedFrom].map((name) => Object(raw)[name]).find((found) => found !== undefined);
    return [key, rawWhereForeign(spec, given, Object(read)[key], check)];
  });
  return Object.fromEntries(entries);
}

/** A command's input as an instance keeps it. Throws the business error `validation_failed`. */
export function storedInput(owner: string, fields: Fields, given: unknown): JsonObject {
  const codec = FieldSet.of(fields);
  const encoded = codec.encode(codec.read(given, { mode: "input" }).unwrap(), { stored: true });
  return inMembers(codec.members, given, encoded, (raw) => {
    if (AS_JSON.read({ raw }, { mode: "input" }).ok) return;
    throw definitionError(
      `${owner} stores what a field.schema() is given as JSON, and this is none. Give that input a field of its own kind, such as field.instant().`,
    );
  });
}

/** What to call the command with. Throws `validation_failed` if its fields no longer read it. */
export function restoredInput(fields: Fields, stored: unknown): object {
  const codec = FieldSet.of(fields);
  return inMembers(codec.members, stored, codec.read(stored, { mode: "stored" }).unwrap(), () => {});
}
