import { MASK } from "../errors/secret-finder.js";
import type { Json } from "../values/json.js";
import type { EncodeOptions, FieldSpec, Member } from "./field-type.js";

export function encodeValue(spec: FieldSpec, value: unknown, options: EncodeOptions = {}): Json {
  return value === null ? null : spec.type.encode(value, options);
}

export function encodeMembers(
  members: readonly Member[],
  source: object,
  options: EncodeOptions = {},
): Record<string, Json> {
  const json: Record<string, Json> = {};
  for (const [key, spec] of members) {
    if (!spec.sensitive || (options.sensitive ?? "keep") === "keep") {
      json[key] = encodeValue(spec, Reflect.get(source, key), options);
    } else if (options.sensitive === "mask") {
      json[key] = MASK;
    }
  }
  return json;
}

export function copyValue(spec: FieldSpec, value: unknown): unknown {
  return value === null || !spec.type.copy ? value : spec.type.copy(value);
}
