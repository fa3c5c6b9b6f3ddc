import { InfrastructureError } from "../errors/errors.js";
import { isBuiltIn } from "../values/built-ins.js";
import type { Json } from "../values/json.js";
import { encodeMembers, MEMBERS } from "./encoding.js";
import type { EncodeOptions, Member } from "./field-type.js";
import { modelCodecOf } from "./model-codec.js";
import { binaryType } from "./scalar-types.js";

/** The JSON form of a value with no declared type, such as a use case's result. Models and values encode as their fields do. */
export function toJson(value: unknown, options: EncodeOptions = {}): Json {
  const encode = (item: unknown, ancestors: readonly object[]): Json => {
    if (typeof item === "string" || typeof item === "boolean") return item;
    if (typeof item === "number") return Number.isFinite(item) ? item : null;
    if (typeof item === "bigint") return String(item);
    if (typeof item !== "object" || item === null) return null;
    if (isBuiltIn(item, "Uint8Array")) return binaryType.encode(item, options);

    const codec = modelCodecOf(item.constructor);
    const members: readonly Member[] | undefined = codec?.members ?? Reflect.get(item, MEMBERS);
    if (members) return encodeMembers(members, item, options);

    if (ancestors.includes(item))
      throw new InfrastructureError("invalid_output", "The result contains itself, so it has no JSON form.");
    const inside = (child: unknown) => encode(child, [...ancestors, item]);
    // An event's own `toJSON` would keep its sensitive fields, whatever `options` says.
    if ("toJSON" in item && typeof item.toJSON === "function" && !("~definition" in item)) return inside(item.toJSON());
    if (Array.isArray(item) || isBuiltIn(item, "Set")) return Array.from(item, inside);
    const entries = isBuiltIn(item, "Map") ? [...item] : Object.entries(item);
    return Object.fromEntries(entries.flatMap(([key, child]) => (child === undefined ? [] : [[key, inside(child)]])));
  };
  return encode(value, []);
}
