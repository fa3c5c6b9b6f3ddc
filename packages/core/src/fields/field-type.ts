import type * as v from "valibot";
import type { Json } from "../values/json.js";
import type { Invalid, Reading } from "./reading.js";

export type JsonSchema = { [keyword: string]: Json };

export interface EncodeOptions {
  /** What becomes of sensitive fields. Default: `keep`. */
  readonly sensitive?: "keep" | "omit" | "mask";
}

export interface SchemaOptions {
  /** An `output` schema has no `.check` constraints, since stored values may be older than a check. */
  readonly direction: "input" | "output";
  readonly sensitive?: "keep" | "omit";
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
  | "model"
  | "money"
  | "custom";

/** Everything that one kind of field means. Its methods see `null` only in the kind `json`. */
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
  /** The class of a model, or of a ref's target. Reading it resolves a lazy ref. */
  readonly target?: unknown;
  /** Gives the canonical, frozen value. */
  read(input: unknown, reading: Reading): Value | Invalid;
  encode(value: Value, options: EncodeOptions): Json;
  schema(options: SchemaOptions): JsonSchema;
  /** For values that cannot be frozen: their holder hands out copies. */
  copy?(value: Value): Value;
}

export interface FieldSpec {
  readonly type: FieldType;
  readonly nullable: boolean;
  /** An input, a function that returns one, or `undefined` for none. */
  readonly default: unknown;
  readonly checks: readonly v.GenericValidation[];
  readonly description: string | undefined;
  readonly renamedFrom: readonly string[];
  readonly sensitive: boolean;
}

export type Member = readonly [key: string, spec: FieldSpec];
