import type { StandardSchemaV1 } from "@standard-schema/spec";
import type * as v from "valibot";
import type { Violation } from "../errors/errors.js";
import type { Result } from "../errors/result.js";
import type { Json } from "../values/json.js";
import type { Versions } from "./versions.js";

// A type, a field of it and their reader name one another, hence one file.

export const INVALID: unique symbol = Symbol.for("vicander.invalid");
export type Invalid = typeof INVALID;

export type FieldCode = "required" | "invalid_type" | "invalid_value" | "unknown_field";
export type JsonSchema = { [keyword: string]: Json };

export interface ReadOptions {
  /**
   * - `input`: TypeScript values. Nested models must be instances.
   * - `json`: the JSON form, from outside. Nested models are built through their rules.
   * - `stored`: the JSON form, from the database. Types are checked and no rule runs; old keys are read, and
   *   unknown ones ignored.
   */
  readonly mode: "input" | "json" | "stored";
  /** Accept a number, boolean, array or object that was sent as a string. */
  readonly coerce?: boolean;
  /** Drop undeclared keys instead of refusing them. */
  readonly ignoreUnknown?: boolean;
  /** In `json` mode, let entities keep the timestamps they come with. */
  readonly keepTimestamps?: boolean;
}

/** With no options at all, a value is encoded to be stored. */
export interface EncodeOptions {
  /** Whether a nested model says which version of its shape this is. */
  readonly stored?: boolean;
  /** What becomes of sensitive fields. Default: `keep`. */
  readonly sensitive?: "keep" | "omit" | "mask";
}

export type FieldKind =
  | "string"
  | "enum"
  | "uuid"
  | "ref"
  | "integer"
  | "bigint"
  | "float"
  | "decimal"
  | "boolean"
  | "date"
  | "time"
  | "localDateTime"
  | "instant"
  | "binary"
  | "json"
  | "array"
  | "map"
  | "object"
  | "union"
  | "model"
  | "money"
  | "custom"
  | "schema";

/** What a type is given to read a value with. Each way to refuse records why, and gives `INVALID`. */
export interface FieldReader extends Required<Omit<ReadOptions, "coerce">> {
  /** Whether no more violations are kept. */
  readonly full: boolean;
  /** The dotted path of what is being read. */
  readonly place: string;
  fail(code: FieldCode, message: string, ...path: (string | number)[]): Invalid;
  refuse(violation: Violation): Invalid;
  adopt(violations: readonly Violation[]): Invalid;
  member(key: string | number, spec: FieldSpec, input: unknown): unknown;
}

/** Everything that one kind of field means. Its methods see `null` only in the kinds `json` and `schema`. */
export interface FieldType<Value = unknown> {
  readonly kind: FieldKind;
  /** The PostgreSQL type, such as `text`, `timestamptz(6)`, `bigint[]` or `jsonb`. */
  readonly column: string;
  /** Whether it can be filtered and sorted. */
  readonly scalar?: boolean;
  /** Whether its JSON form is never a string, so that a string in its place can only be quoted JSON. */
  readonly unquotes?: boolean;
  /** Of an array or a map. */
  readonly item?: FieldSpec;
  /** Of an object or a model. */
  readonly members?: readonly Member[];
  /** Of a union: the field that tells its variants apart, and each of those as an object that has it. */
  readonly tag?: string;
  readonly variants?: ReadonlyMap<string, FieldSpec>;
  /** The class of a model, or of a ref's target. Reading it resolves a lazy ref. */
  readonly target?: unknown;
  /** Of an enum. */
  readonly values?: readonly string[];
  /** What a custom field decodes with, or what `field.schema()` was given. */
  readonly foreign?: StandardSchemaV1;
  /** Of a model. */
  readonly versions?: Versions | undefined;
  /** Of a foreign schema, which alone is given `undefined` to read: whether it accepts that. */
  isOptional?(): boolean;
  /** Of an object: the record that this one is an unchanged copy of, if any. */
  originOf?(value: Value): unknown;
  /** Gives the canonical, frozen value. */
  read(input: unknown, reading: FieldReader): Value | Invalid;
  encode(value: Value, options: EncodeOptions): Json;
  /** For values that cannot be frozen: their holder hands out copies. */
  copy?(value: Value): Value;
}

export interface FieldSettings {
  readonly type: FieldType;
  readonly nullable: boolean;
  readonly optional: boolean;
  /** An input, a function that returns one, or `undefined` for none. */
  readonly default: unknown;
  readonly checks: readonly v.GenericValidation[];
  readonly description: string | undefined;
  readonly renamedFrom: readonly string[];
  readonly sensitive: boolean;
}

/** One declared field, and the codec of its values. */
export interface FieldSpec extends FieldSettings {
  /** Whether input must have it. */
  readonly required: boolean;
  /** The fields right inside it. An item and a variant have no key. */
  readonly parts: readonly Member[];
  with(changes: Partial<FieldSettings>): FieldSpec;
  /** Whether it passes the test, or a field at any depth inside it does. */
  holds(test: (spec: FieldSpec) => boolean): boolean;
  /** What describes this value: a union's variant, or else this field. */
  of(value: unknown): FieldSpec;
  /** Fails with `validation_failed` and every violation. */
  read(input: unknown, options: ReadOptions): Result<unknown>;
  encode(value: unknown, options?: EncodeOptions): Json;
  /** The model classes that it holds, at any depth. It throws for a broken ref. */
  nestedModels(): unknown[];
}

export type Member = readonly [key: string, spec: FieldSpec];
