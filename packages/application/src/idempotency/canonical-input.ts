import { type FieldSet, type FieldSpec, isPlainObject, modelCodecOf } from "@vicander/core/internal";
import { ofForeignInput } from "./foreign-input.js";

interface Member {
  readonly owner: FieldSpec | undefined;
  readonly key: string;
  /** The same for every item of an array or a map. */
  readonly path: string;
  readonly spec: FieldSpec;
  readonly value: unknown;
  readonly given: unknown;
  readonly generated: boolean;
}
export type Counts = (member: Member) => boolean;

const at = (holder: unknown, key: string): unknown => Reflect.get(Object(holder), key);

/** The JSON form of the members that count. Its hash is stored, so it can never change. */
export function ofMembers(
  members: FieldSet["members"],
  parent: Pick<Member, "owner" | "path" | "value" | "given">,
  counts: Counts,
): object {
  const all = members.map(([key, spec]): Member => {
    const given = at(parent.given, key);
    // A generated id or timestamp differs between two calls that said the same thing.
    const generated = typeof spec.default === "function" && typeof parent.given === "object" && given === undefined;
    return {
      owner: parent.owner,
      key,
      path: `${parent.path}.${key}`,
      spec,
      value: at(parent.value, key),
      given,
      generated,
    };
  });
  return Object.fromEntries(
    all
      .filter((each) => !each.generated && !(each.spec.optional && each.value === undefined) && counts(each))
      .map((each) => [each.key, ofValue(each, counts)]),
  );
}

function ofValue(
  { spec, path, value, given: sent }: Pick<Member, "spec" | "path" | "value" | "given">,
  counts: Counts,
): unknown {
  const { members, item, kind } = spec.of(value).type;
  if (kind === "schema") return ofForeignInput(path.slice(1), sent);
  if (value === null || !(members || item)) return spec.encode(value);
  // An object or array that was read from a string was sent as JSON text.
  const given: unknown = typeof sent === "string" ? JSON.parse(sent) : sent;
  if (!item) return ofMembers(members ?? [], { owner: spec, path, value, given }, counts);
  return Object.fromEntries(
    Object.entries(Object(value)).map(([key, child]) => [
      key,
      ofValue({ spec: item, path, value: child, given: at(given, key) }, counts),
    ]),
  );
}

export const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, each) =>
    isPlainObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );

/** Leaves out an entity's timestamps, and whatever would be the same had it not been given. */
export const isMeant: Counts = (member) => {
  const { owner, key, spec, value, given } = member;
  const model = modelCodecOf(owner?.type.target);
  if (given === undefined || (model && !Object.hasOwn(model.inputFields, key))) return false;
  if (spec.default === undefined) return value !== null || !spec.nullable || spec.optional;
  if (typeof spec.default === "function") return true;
  const fallback = spec.read(undefined, { mode: "input" });
  return (
    !fallback.ok ||
    textOf(ofValue(member, isMeant)) !==
      textOf(ofValue({ ...member, value: fallback.value, given: spec.default }, isMeant))
  );
};

/** Stored format 1 counts constant defaults, and the timestamps of an entity that came with them. */
export const inFormat1: Counts = ({ spec, value }) =>
  value !== null || spec.optional || typeof spec.default === "function";
