import type { Result } from "../errors/result.js";
import type { Fields } from "./field.js";
import type { FieldSpec, Member } from "./field-type.js";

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
  /** The typed parts of an identity, or `undefined` for what cannot be one. */
  decode(text: unknown): Record<string, unknown> | undefined;
  /** The identity of unchecked parts, or `undefined` if one is missing or malformed. */
  encode(parts: unknown): string | undefined;
  /** The same for parts that have been read. It may be too long to `fit`. */
  join(values: Readonly<Record<string, unknown>>): string;
  /** The longest that fits: in characters for a model, and otherwise in bytes. */
  readonly limit: number;
  fits(identity: string): boolean;
}

/** What the packages that store and serve a model need to know of it. A model class has one under `~model`. */
export interface ModelCodec<T extends object = object> {
  readonly kind: "valueObject" | "entity" | "aggregate";
  readonly name: string;
  readonly description: string | undefined;
  /** The declared fields, then `createdAt`, `updatedAt` and `version` where the model has them, each with a default. */
  readonly fields: Fields;
  readonly members: readonly Member[];
  /** Those of `fields` that input may set. */
  readonly inputFields: Fields;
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

/** The codec of a model class, or `undefined` for anything else. */
export function modelCodecOf(modelClass: unknown): ModelCodec | undefined {
  return typeof modelClass === "function" ? Reflect.get(modelClass, "~model") : undefined;
}
