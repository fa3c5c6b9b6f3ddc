import { definitionError } from "../errors/making-errors.js";
import type { Result } from "../errors/result.js";
import { encodeMembers } from "./encoding.js";
import type { Fields } from "./field.js";
import type { FieldSpec, FieldType } from "./field-type.js";
import { membersSchema } from "./json-schema.js";
import { INVALID, type Invalid, type Reading } from "./reading.js";
import { membersOf, readMembers } from "./records.js";
import { asIs } from "./scalar-types.js";

/** The fields that the framework sets, and input never does. */
export const MANAGED_FIELDS: readonly string[] = ["createdAt", "updatedAt", "version"];

/** The primary key of an aggregate, an entity or a projection's row. */
export interface Key {
  /** The field that holds it, or `identity` when it is made of several. */
  readonly name: string;
  /** The fields it is made of. */
  readonly parts: readonly string[];
  /** That field; a string for a composite identity. */
  readonly spec: FieldSpec;
  /** The canonical identity string, or `undefined` for what cannot be an identity. */
  parse(text: unknown): string | undefined;
}

/** What the packages that store and serve a model need to know of it. A model class has one under `~model`. */
export interface ModelCodec<T extends object = object> {
  readonly kind: "valueObject" | "entity" | "aggregate";
  readonly name: string;
  readonly description: string | undefined;
  /** The declared fields, then `createdAt`, `updatedAt` and `version` where the model has them, each with a default. */
  readonly fields: Fields;
  /** `undefined` for a value object. */
  readonly key: Key | undefined;
  /** Whether it is a sealed instance of this class. */
  is(value: unknown): value is T;
  /**
   * Makes an instance of values that `fields` has read, and takes `values` over. `stored` cannot fail. `json` runs the
   * invariants and makes a new object: at version 0, and created now unless `keepTimestamps` is set.
   */
  build(values: Record<string, unknown>, mode: "json" | "stored", keepTimestamps?: boolean): Result<T>;
}

export interface Embeddable<T> {
  readonly "~kind": "valueObject" | "entity";
  readonly prototype: T;
}

export interface Referable<Name extends string> {
  readonly "~kind": "aggregate";
  readonly typeName: Name;
}

/** The codec of a model class, or `undefined` for anything else. */
export function modelCodecOf(modelClass: unknown): ModelCodec | undefined {
  return typeof modelClass === "function" ? Reflect.get(modelClass, "~model") : undefined;
}

/** The type of a model of any kind. Only value objects and entities may be declared as fields. */
export function modelType(modelClass: unknown): FieldType<object> {
  const codec = modelCodecOf(modelClass);
  if (!codec)
    throw definitionError("Expected a class made by valueObject(), entity() or aggregate(), declared before its use.");
  const members = membersOf(codec.fields);
  const settable = members.filter(([key]) => !MANAGED_FIELDS.includes(key));
  const refuse = (input: unknown, reading: Reading): Invalid => {
    const message = `must be a ${codec.name} made by its own class`;
    const isCopy = typeof input === "object" && input !== null && !modelCodecOf(input.constructor)?.is(input);
    return reading.refuse({ code: "invalid_type", message, path: [], details: isCopy ? { unsealed: true } : {} });
  };
  return {
    kind: "model",
    column: "jsonb",
    unquotes: true,
    members,
    target: modelClass,
    read(input, reading) {
      const { mode } = reading;
      if (mode === "input") return codec.is(input) ? input : refuse(input, reading);
      const values = readMembers(members, input, reading);
      if (values === INVALID) return INVALID;
      const built = codec.build(values, mode, reading.keepTimestamps);
      return built.ok ? built.value : reading.adopt(built.error.violations);
    },
    encode: (model, options) => encodeMembers(members, model, options),
    schema: (options) => ({
      title: codec.name,
      ...(codec.description !== undefined && { description: codec.description }),
      ...membersSchema(options.direction === "input" ? settable : members, options),
    }),
  };
}

export function embeddedType(modelClass: unknown): FieldType<object> {
  const codec = modelCodecOf(modelClass);
  if (codec?.kind === "aggregate") {
    throw definitionError(`${codec.name} is an aggregate, which cannot be nested. Use field.ref(${codec.name}).`);
  }
  return modelType(modelClass);
}

export function refType(name: string, target: () => unknown): FieldType<string> {
  let resolved: Key | undefined;
  const key = (): Key => {
    if (resolved) return resolved;
    const codec = modelCodecOf(target());
    if (codec?.kind !== "aggregate" || !codec.key) {
      throw definitionError(`field.ref("${name}") must lead to a class made by aggregate().`);
    }
    if (codec.name !== name)
      throw definitionError(`field.ref("${name}") leads to ${codec.name}. Make the two names agree.`);
    resolved = codec.key;
    return resolved;
  };
  return {
    kind: "ref",
    scalar: true,
    get column() {
      return key().spec.type.column;
    },
    get target() {
      key();
      return target();
    },
    read: (input, reading) => key().parse(input) ?? reading.fail("invalid_type", `must be the id of a ${name}`),
    encode: asIs,
    schema: () => ({
      type: "string",
      ...(key().spec.type.column === "uuid" && { format: "uuid" }),
      description: `The id of a ${name}`,
    }),
  };
}

/** Visits a field and every field nested in it, and gives the model classes they hold. It throws for a broken ref. */
export function nestedModels({ type }: FieldSpec): unknown[] {
  const { target } = type;
  const children = type.item ? [type.item] : (type.members ?? []).map(([, spec]) => spec);
  return [...(type.kind === "model" ? [target] : []), ...children.flatMap(nestedModels)];
}
