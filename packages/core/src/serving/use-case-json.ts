import { isDeepStrictEqual } from "node:util";
import type { Fields } from "../fields/field.js";
import type { FieldType, JsonSchema } from "../fields/field-type.js";
import { membersSchema } from "../fields/json-schema.js";
import { modelCodecOf, modelType } from "../fields/model-types.js";
import { membersOf, objectType } from "../fields/records.js";
import { toJson } from "../fields/to-json.js";
import type { Json } from "../values/json.js";
import type { Endpoint } from "./endpoints.js";

export type Sensitive = "keep" | "omit";

function outputType({ use: { output } }: Endpoint): FieldType | undefined {
  if (output === undefined) return undefined;
  // A use case's output is a model class or fields, as its declaration has checked.
  return modelCodecOf(output) ? modelType(output) : objectType(output as Fields);
}

export function inputSchema(input: Fields): JsonSchema {
  return membersSchema(membersOf(input), { direction: "input" });
}

/** At any depth. */
export function hasSensitiveInput({ use: { input } }: Endpoint): boolean {
  const shape = (sensitive: Sensitive) => membersSchema(membersOf(input), { direction: "input", sensitive });
  return !isDeepStrictEqual(shape("keep"), shape("omit"));
}

/** `undefined` when the use case declares no output. */
export function outputSchema(endpoint: Endpoint, sensitive: Sensitive): JsonSchema | undefined {
  return outputType(endpoint)?.schema({ direction: "output", sensitive });
}

export function outputJson(endpoint: Endpoint, result: unknown, sensitive: Sensitive): Json {
  const type = outputType(endpoint);
  return type ? type.encode(result, { sensitive }) : toJson(result, { sensitive });
}
