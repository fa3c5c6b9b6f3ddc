import { types } from "node:util";
import { Decimal, type Json, Money } from "@vicander/core";
import { FieldSet, isPlainObject, modelCodecOf } from "@vicander/core/internal";

/** The model class with this declared name. */
export type ModelLookup = (name: string) => unknown;

type Entries = [key: string, value: Tagged][];

/** JSON that remembers types. It is stored, so a tag's meaning can never change. */
type Tagged =
  | null
  | boolean
  | number
  | string
  | ["undefined"]
  | ["number" | "bigint" | "decimal" | "bytes" | "buffer" | "date", string]
  | ["money", { amount: string; currency: string }]
  | ["array" | "set", Tagged[]]
  | ["map", [Tagged, Tagged][]]
  | ["object", Entries]
  | ["record", Entries, sensitiveKeys: string[]]
  | ["model", name: string, Json];

const MAX_DEPTH = 200;

function tagLeaf(value: unknown): Tagged | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (value === undefined) return ["undefined"];
  if (Object.is(value, -0)) return ["number", "-0"];
  if (typeof value === "number") return Number.isFinite(value) ? value : ["number", String(value)];
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (value instanceof Decimal) return ["decimal", value.toJSON()];
  if (value instanceof Money) return ["money", value.toJSON()];
  if (types.isDate(value)) return ["date", String(value.getTime())];
  if (types.isUint8Array(value))
    return [Buffer.isBuffer(value) ? "buffer" : "bytes", Buffer.from(value).toString("base64")];
  return undefined;
}

/** Calls `refuse` for what would not come back as it is. It names types and never keys, which may be data. */
export function toTagged(root: unknown, models: ModelLookup, refuse: (fault: string) => never): Tagged {
  const tag = (value: unknown, depth: number): Tagged => {
    const leaf = tagLeaf(value);
    if (leaf !== undefined) return leaf;
    if (typeof value !== "object" || value === null) return refuse(`it holds a ${typeof value}`);
    if (depth === MAX_DEPTH) return refuse(`it contains itself, or is more than ${MAX_DEPTH} levels deep`);
    const inside = (child: unknown) => tag(child, depth + 1);
    if (Array.isArray(value)) return ["array", Array.from(value, inside)];
    if (types.isSet(value)) return ["set", Array.from(value, inside)];
    if (types.isMap(value)) return ["map", Array.from(value, ([key, child]) => [inside(key), inside(child)])];
    if (isPlainObject(value)) {
      const entries: Entries = Object.entries(value).map(([key, child]) => [key, inside(child)]);
      const sensitiveKeys = FieldSet.sensitiveKeysOf(value);
      return sensitiveKeys.length > 0 ? ["record", entries, sensitiveKeys] : ["object", entries];
    }
    const codec = modelCodecOf(value.constructor);
    if (!codec?.is(value)) return refuse(`it holds an instance of ${value.constructor?.name}`);
    if (models(codec.name) !== value.constructor) {
      return refuse(`it holds a ${codec.name}, a class that neither the store nor the command's fields lead to`);
    }
    return ["model", codec.name, FieldSet.of(codec.fields).encode(value)];
  };
  return tag(root, 0);
}

export function fromTagged(tagged: Tagged, models: ModelLookup): unknown {
  if (!Array.isArray(tagged)) return tagged;
  const inside = (child: Tagged) => fromTagged(child, models);
  const objectOf = (entries: Entries) => Object.fromEntries(entries.map(([key, child]) => [key, inside(child)]));
  switch (tagged[0]) {
    case "undefined":
      return undefined;
    case "number":
      return Number(tagged[1]);
    case "bigint":
      return BigInt(tagged[1]);
    case "decimal":
      return Decimal.from(tagged[1]);
    case "money":
      return Money.create(tagged[1]).unwrap();
    case "date":
      return new Date(Number(tagged[1]));
    case "buffer":
      return Buffer.from(tagged[1], "base64");
    case "bytes":
      return new Uint8Array(Buffer.from(tagged[1], "base64"));
    case "array":
      return tagged[1].map(inside);
    case "set":
      return new Set(tagged[1].map(inside));
    case "map":
      return new Map(tagged[1].map(([key, child]) => [inside(key), inside(child)]));
    case "object":
      return objectOf(tagged[1]);
    case "record":
      // A replay hides what the first result hid.
      return FieldSet.record(objectOf(tagged[1]), tagged[2]);
    case "model": {
      const codec = modelCodecOf(models(tagged[1]));
      if (!codec) throw new Error(`no model is named ${tagged[1]}`);
      const values = FieldSet.of(codec.fields).read(tagged[2], { mode: "stored" }).unwrap();
      return codec.build({ ...values }, "stored").unwrap();
    }
    default:
      throw new Error("it was stored by a newer release");
  }
}
