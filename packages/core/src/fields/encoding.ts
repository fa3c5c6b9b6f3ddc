import { MASK } from "../errors/secret-finder.js";
import type { Json } from "../values/json.js";
import type { EncodeOptions, FieldSpec, Member } from "./field-type.js";

/** A record with sensitive members keeps them under this key. */
export const MEMBERS: unique symbol = Symbol.for("vicander.members");

export const TO_STORE: EncodeOptions = { stored: true };

export function encodeMembers(
  members: readonly Member[],
  source: object,
  options: EncodeOptions,
): Record<string, Json> {
  const json: Record<string, Json> = {};
  for (const [key, spec] of members) {
    if (spec.optional && Reflect.get(source, key) === undefined) continue;
    if (!spec.sensitive || (options.sensitive ?? "keep") === "keep") {
      json[key] = spec.encode(Reflect.get(source, key), options);
    } else if (options.sensitive === "mask") {
      json[key] = MASK;
    }
  }
  return json;
}

export function copyValue(spec: FieldSpec, value: unknown): unknown {
  return value === null || !spec.type.copy ? value : spec.type.copy(value);
}
