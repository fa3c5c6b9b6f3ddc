import type { Fields, Json } from "@vicander/core";
import { FieldSet, type FieldSpec, jsonSchemaOf, modelCodecOf } from "@vicander/core/internal";

/** What a field can read. This is a stored format; a property that is left out is false, empty or 1. */
export interface Shape {
  /** A field's kind. A model is an `object`. */
  type: string;
  /** The PostgreSQL type of a column, or of a ref's id. */
  column?: string | undefined;
  nullable?: true | undefined;
  optional?: true | undefined;
  default?: "constant" | "function" | undefined;
  renamedFrom?: string[] | undefined;
  /** Of an enum. */
  values?: string[] | undefined;
  /** What a ref leads to, or a custom field's JSON Schema. */
  of?: Json | undefined;
  item?: Shape | undefined;
  fields?: Members | undefined;
  /** Of a union, whose `of` is its tag. */
  variants?: Members | undefined;
  version?: number | undefined;
  /** The latest version that it has a downcaster for. */
  readsUpTo?: number | undefined;
  /** No longer declared, though stored JSON may still hold it. */
  removed?: true | undefined;
}

export type Members = Record<string, Shape>;

const OUTPUT = { direction: "output" } as const;

const eachOf = (members: Members, change: (shape: Shape, key: string) => Shape): Members =>
  Object.fromEntries(Object.entries(members).map(([key, shape]) => [key, change(shape, key)]));

export function shapeOf(spec: FieldSpec): Shape {
  const { type, renamedFrom } = spec;
  const { kind, item, members, variants, versions } = type;
  const isRecord = members !== undefined;
  return {
    type: isRecord ? "object" : kind,
    column: kind === "ref" ? type.column : undefined,
    nullable: spec.nullable || undefined,
    optional: spec.optional || undefined,
    default: spec.default === undefined ? undefined : typeof spec.default === "function" ? "function" : "constant",
    renamedFrom: renamedFrom.length > 0 ? [...renamedFrom] : undefined,
    values: type.values?.toSorted(),
    of: kind === "ref" ? modelCodecOf(type.target)?.name : kind === "custom" ? jsonSchemaOf(type, OUTPUT) : type.tag,
    item: item && shapeOf(item),
    fields: members && Object.fromEntries(members.map(([key, member]) => [key, shapeOf(member)])),
    variants: variants && Object.fromEntries(Array.from(variants, ([name, variant]) => [name, shapeOf(variant)])),
    version: versions && versions.current > 1 ? versions.current : undefined,
    readsUpTo: versions && versions.newest > versions.current ? versions.newest : undefined,
  };
}

export function eventShapeOf({ fields, version }: { fields: Fields; version: number }): Shape {
  return {
    type: "object",
    fields: Object.fromEntries(FieldSet.of(fields).members.map(([key, spec]) => [key, shapeOf(spec)])),
    version: version > 1 ? version : undefined,
  };
}

/** What a shape writes anew, which is less than it reads. */
export function asWritten({ item, fields, variants, ...shape }: Shape): Shape {
  return {
    ...shape,
    renamedFrom: undefined,
    readsUpTo: undefined,
    item: item && asWritten(item),
    fields: fields && eachOf(fields, asWritten),
    variants: variants && eachOf(variants, asWritten),
  };
}

/** The keys that a member is read from. */
export const namesOf = (key: string, { renamedFrom = [] }: Shape): string[] => [key, ...renamedFrom];

/** The members of `before` whose stored values this one reads. */
export function sourcesOf(key: string, member: Shape, before: Members): [string, Shape][] {
  const names = namesOf(key, member);
  return Object.entries(before).filter((old) => namesOf(...old).some((name) => names.includes(name)));
}

/** `now`, with the members that it has lost, so that a later field of the same name is held to what they stored. */
export function withRemoved(before: Shape | undefined, now: Shape): Shape {
  if (before?.type !== now.type || before.version !== now.version) return now;
  if (now.item) return { ...now, item: withRemoved(before.item, now.item) };
  if (now.variants)
    return { ...now, variants: eachOf(now.variants, (variant, name) => withRemoved(before.variants?.[name], variant)) };
  if (!now.fields) return now;
  const lost = new Map(Object.entries(before.fields ?? {}));
  const kept = Object.entries(now.fields).map(([key, member]) => {
    const sources = sourcesOf(key, member, before.fields ?? {});
    for (const [name] of sources) lost.delete(name);
    return [key, withRemoved(sources[0]?.[1], member)];
  });
  const removed = [...lost].map(([key, member]) => [key, { ...member, removed: true }]);
  return { ...now, fields: Object.fromEntries([...removed, ...kept]) };
}
