import { isDeepStrictEqual } from "node:util";
import type { Fields } from "../fields/field.js";
import { FieldSet } from "../fields/field-set.js";
import type { JsonSchema } from "../fields/field-type.js";
import { modelCodecOf } from "../fields/model-codec.js";
import { toJson } from "../fields/to-json.js";
import type { Json } from "../values/json.js";
import type { Endpoint } from "./endpoints.js";

export type Sensitive = "keep" | "omit";

function outputFields({ use: { output } }: Endpoint): FieldSet | undefined {
  // A use case's output is a model class or fields, as its declaration has checked.
  return output === undefined ? undefined : FieldSet.of(modelCodecOf(output)?.fields ?? (output as Fields));
}

export function inputSchema(input: Fields): JsonSchema {
  return FieldSet.of(input).schema({ direction: "input" });
}

/** At any depth. */
export function hasSensitiveInput({ use: { input } }: Endpoint): boolean {
  const shape = (sensitive: Sensitive) => FieldSet.of(input).schema({ direction: "input", sensitive });
  return !isDeepStrictEqual(shape("keep"), shape("omit"));
}

/** `undefined` when the use case declares no output. */
export function outputSchema(endpoint: Endpoint, sensitive: Sensitive): JsonSchema | undefined {
  const schema = outputFields(endpoint)?.schema({ direction: "output", sensitive });
  const model = modelCodecOf(endpoint.use.output);
  if (!model) return schema;
  return { title: model.name, ...(model.description !== undefined && { description: model.description }), ...schema };
}

export function outputJson(endpoint: Endpoint, result: unknown, sensitive: Sensitive): Json {
  return outputFields(endpoint)?.encode(Object(result), { sensitive }) ?? toJson(result, { sensitive });
}
