import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Decimal, Fields, Input, Json, Money, MoneyInput } from "@vicander/core";
import { definitionError, modelCodecOf } from "@vicander/core/internal";

type Method = (...parameters: never) => unknown;
type DataKey<T, K = keyof T> = K extends `~${string}` | "identity" ? never : T[K & keyof T] extends Method ? never : K;

/** The JSON form of an input. An instance's type does not say which of its fields may be left out, so there all may. */
export type JsonForm<T> = T extends string | number | boolean | null | undefined
  ? T
  : T extends bigint | Uint8Array | Decimal | Date | { readonly epochNanoseconds: bigint }
    ? string
    : T extends Money
      ? JsonForm<MoneyInput>
      : T extends readonly (infer Item)[]
        ? JsonForm<Item>[]
        : T extends { readonly "~name": string }
          ? { -readonly [K in keyof T as DataKey<T, K>]?: JsonForm<T[K]> }
          : [Extract<T[keyof T], Method>] extends [never]
            ? { -readonly [K in keyof T]: JsonForm<T[K]> }
            : Json;

/** Under a name of ours, since a project that emits declarations may not have the standard's package within reach. */
export interface ModelSchemaProps<F extends Fields, T> extends StandardSchemaV1.Props<JsonForm<Input<F>>, T> {}

/** A Standard Schema, from the JSON form of these fields to an instance. It is synchronous. */
export interface ModelSchema<F extends Fields, T> {
  readonly "~standard": ModelSchemaProps<F, T>;
}

/**
 * A model as a plain Standard Schema. The class is one too, but its type cannot know the methods that you add, and a
 * library that looks for `parse` first, as tRPC does, would take a failed `Result` for a value.
 *
 * @example procedure.input(schemaOf(Address))
 */
export function schemaOf<F extends Fields, T>(model: {
  readonly fields: F;
  new (sealed: never): T;
}): ModelSchema<F, T> {
  if (modelCodecOf(model)) return { "~standard": Reflect.get(model, "~standard") };
  throw definitionError("schemaOf() takes a class made by valueObject(), entity() or aggregate().");
}
