import { type Fields, field, type JsonObject, now } from "@vicander/core";
import {
  checkName,
  checkOptions,
  definitionError,
  FieldSet,
  type FieldSpec,
  type ModelCodec,
  option,
} from "@vicander/core/internal";
import { v7 } from "uuid";

export type ModelKind = "valueObject" | "entity" | "aggregate";

export interface ModelOptions {
  /** Shown in JSON Schema, OpenAPI and MCP. */
  readonly description?: string;
}

/** For a value object or an entity whose stored JSON has changed in a way that no default or `renamedFrom` covers. */
export interface VersionOptions {
  /** The version of its stored shape. Default: 1. */
  readonly version?: number;
  /** For each earlier version, a function from its stored JSON to that of the next. */
  readonly upcast?: Readonly<Record<number, (stored: JsonObject) => JsonObject>>;
  /** For a later version that newer nodes will write, a function from its stored JSON to that of the one before. */
  readonly downcast?: Readonly<Record<number, (stored: JsonObject) => JsonObject>>;
}

export interface EntityOptions extends ModelOptions {
  /** What each operation does, by the name of its method. */
  readonly operations?: Readonly<Record<string, string>>;
}

/** What a call to `valueObject`, `entity` or `aggregate` said, checked and worked out once. */
export interface Declaration {
  readonly kind: ModelKind;
  readonly name: string;
  readonly description: string | undefined;
  readonly operations: Readonly<Record<string, string>>;
  /** What input may set: the user's fields, after the generated `id` if there is one. */
  readonly fields: Fields;
  /** Those, and the timestamps and version where the model has them. */
  readonly stored: FieldSet;
  readonly settable: ReadonlyMap<string, FieldSpec>;
  readonly key: ModelCodec["key"];
}

/** The fields that the framework sets, and input never does. */
export const MANAGED_FIELDS: readonly string[] = ["createdAt", "updatedAt", "version"];
const RESERVED = [...MANAGED_FIELDS, "identity", "invariants", "operation", "update", "toJSON"];
const TIMESTAMPS = { createdAt: field.instant().default(now), updatedAt: field.instant().default(now) };
const MANAGED: Record<ModelKind, Fields> = {
  valueObject: {},
  entity: TIMESTAMPS,
  aggregate: { ...TIMESTAMPS, version: field.integer().default(0) },
};

export function declareModel(
  kind: ModelKind,
  name: string,
  declared: Fields,
  options: EntityOptions & VersionOptions & { readonly identity?: readonly string[] },
): Declaration {
  checkName("A model", name);
  const isEntity = kind !== "valueObject";
  checkOptions(name, options, {
    description: option.any,
    ...(isEntity && { identity: option.any, operations: option.any }),
    ...(kind !== "aggregate" && { version: option.integer(1, 1000), upcast: option.any, downcast: option.any }),
  });
  FieldSet.check(name, declared, "row");
  const reserved = Object.keys(declared).find((key) => RESERVED.includes(key) || /^[~$]/.test(key));
  if (reserved !== undefined)
    throw definitionError(`${name}: the field name "${reserved}" is reserved. Choose another.`);
  const generatesId = isEntity && options.identity === undefined;
  if (generatesId && Object.hasOwn(declared, "id")) {
    throw definitionError(
      `${name} gets a generated "id". Remove the field, or say that callers give it: { identity: ["id"] }.`,
    );
  }

  const fields = Object.freeze({ ...(generatesId && { id: field.uuid().default(() => v7()) }), ...declared });
  const stored = Object.freeze({ ...fields, ...MANAGED[kind] });
  return {
    kind,
    name,
    description: options.description,
    operations: Object.freeze({ ...options.operations }),
    fields,
    stored: kind === "aggregate" ? FieldSet.of(stored) : FieldSet.versioned(name, stored, options),
    settable: new Map(FieldSet.of(fields).members),
    key: isEntity ? FieldSet.keyOf(name, fields, options.identity ?? ["id"]) : undefined,
  };
}

/** Checks the class that a user wrote on top of a declaration. */
export function checkClass({ name, stored, operations }: Declaration, prototype: object): void {
  const hidden = stored.members.find(([key]) => key in prototype);
  if (hidden)
    throw definitionError(`${name}: "${hidden[0]}" is both a field and a method or getter. Rename one of them.`);
  const missing = Object.keys(operations).find((key) => !(key in prototype));
  if (missing !== undefined)
    throw definitionError(`${name} describes the operation "${missing}", and has no method of that name.`);
}
