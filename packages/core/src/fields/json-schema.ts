// Apart from the fields' own code, so that a bundle which asks for no JSON Schema holds none of this.
import { FieldSet } from "./field-set.js";
import type { FieldKind, FieldSpec, FieldType, JsonSchema } from "./field-type.js";
import { constraints, fromForeign } from "./foreign-json-schema.js";
import { modelCodecOf } from "./model-codec.js";
import { MONEY_PARTS } from "./money-type.js";

export interface SchemaOptions {
  /** An `output` schema has no `.check` constraints, since stored values may be older than a check. */
  readonly direction: "input" | "output";
  readonly sensitive?: "keep" | "omit";
}

const TIME = "[0-9]{2}:[0-9]{2}(:[0-9]{2}([.,][0-9]+)?)?";
const DATE_AND_TIME = `^[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt ]${TIME}`;

const AS_SENT: Partial<Record<FieldKind, JsonSchema>> = {
  string: { type: "string" },
  uuid: { type: "string", format: "uuid" },
  integer: { type: "integer" },
  float: { type: "number" },
  bigint: { type: "string", pattern: "^-?[0-9]+$" },
  decimal: { type: "string", pattern: "^-?[0-9]+(\\.[0-9]+)?$" },
  boolean: { type: "boolean" },
  binary: { type: "string", contentEncoding: "base64" },
  date: { type: "string", format: "date" },
  // JSON Schema's `time` and `date-time` formats require an offset, so these two use patterns.
  time: { type: "string", pattern: `^${TIME}$` },
  localDateTime: { type: "string", pattern: `${DATE_AND_TIME}$` },
  instant: { type: "string", format: "date-time" },
  json: {},
};

const AS_ACCEPTED: typeof AS_SENT = {
  ...AS_SENT,
  bigint: { type: ["string", "integer"], pattern: "^[+-]?[0-9]+$" },
  decimal: { type: ["string", "number"], pattern: "^[+-]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][+-]?[0-9]+)?$" },
  // The format demands seconds, which input may leave out.
  instant: { type: "string", anyOf: [{ format: "date-time" }, { pattern: `${DATE_AND_TIME} ?[Zz+-]` }] },
};

function ofType(type: FieldType, options: SchemaOptions): JsonSchema {
  const { kind, values, item, members = [], variants, foreign } = type;
  const forInput = options.direction === "input";
  const plain = (forInput ? AS_ACCEPTED : AS_SENT)[kind];
  if (plain) return structuredClone(plain);
  if (values) return { type: "string", enum: [...values] };
  if (item && kind === "map") return { type: "object", additionalProperties: ofField(item, options) };
  if (item) return { type: "array", items: ofField(item, options) };
  if (variants) return { type: "object", anyOf: Array.from(variants.values(), (each) => ofField(each, options)) };
  if (foreign) return fromForeign(foreign);
  const model = modelCodecOf(type.target);
  if (!model) return ofMembers(kind === "money" ? MONEY_PARTS.members : members, options);
  const { name, description, inputFields } = model;
  if (kind === "ref")
    return { type: "string", ...(type.column === "uuid" && { format: "uuid" }), description: `The id of a ${name}` };
  return {
    title: name,
    ...(description !== undefined && { description }),
    ...ofMembers(forInput ? FieldSet.of(inputFields).members : members, options),
  };
}

function constantDefault(spec: FieldSpec): JsonSchema {
  if (spec.default === undefined || typeof spec.default === "function" || spec.sensitive) return {};
  const read = spec.read(undefined, { mode: "input" });
  // A caller sends what a foreign schema takes, and not what it gives.
  const sent = spec.type.kind === "schema" ? spec.default : read.value;
  return read.ok ? { default: spec.encode(sent, { sensitive: "omit" }) } : {};
}

function ofField(spec: FieldSpec, options: SchemaOptions): JsonSchema {
  const forInput = options.direction === "input";
  const schema = { ...ofType(spec.type, options), ...(forInput && constraints(spec)) };
  return {
    ...(spec.nullable ? { anyOf: [schema, { type: "null" }] } : schema),
    ...(spec.description !== undefined && { description: spec.description }),
    ...(forInput && constantDefault(spec)),
  };
}

function ofMembers(members: FieldSet["members"], options: SchemaOptions): JsonSchema {
  const shown = members.filter(([, spec]) => !(spec.sensitive && options.sensitive === "omit"));
  const required = shown.filter(([, spec]) => (options.direction === "output" ? !spec.optional : spec.required));
  return {
    type: "object",
    properties: Object.fromEntries(shown.map(([key, spec]) => [key, ofField(spec, options)])),
    ...(required.length > 0 && { required: required.map(([key]) => key) }),
    // Outputs stay open, so that a client holding an older schema accepts a new field.
    ...(options.direction === "input" && { additionalProperties: false }),
  };
}

/** JSON Schema 2020-12 for the JSON form of a type, a field or an object of fields. */
export function jsonSchemaOf(subject: FieldType | FieldSpec | FieldSet, options: SchemaOptions): JsonSchema {
  if (subject instanceof FieldSet) return ofMembers(subject.members, options);
  return "kind" in subject ? ofType(subject, options) : ofField(subject, options);
}
