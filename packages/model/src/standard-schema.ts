import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Fields, JsonOfFields } from "@vicander/core";
import { definitionError, modelCodecOf } from "@vicander/core/internal";

/** Under a name of ours, since a project that emits declarations may not have the standard's package within reach. */
export interface ModelSchemaProps<F extends Fields, T> extends StandardSchemaV1.Props<JsonOfFields<F, "in">, T> {}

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
