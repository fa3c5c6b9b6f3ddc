import { definitionError } from "../errors/making-errors.js";
import { FieldSet } from "./field-set.js";
import { type FieldReader, type FieldType, INVALID, type Invalid } from "./field-type.js";
import { type Key, modelCodecOf } from "./model-codec.js";
import { asIs } from "./scalar-types.js";

/** A model class. Only a use case's output can hold an aggregate. */
export interface Embeddable<T> {
  readonly "~kind": "valueObject" | "entity" | "aggregate";
  readonly prototype: T;
}

export interface Referable<Name extends string> {
  readonly "~kind": "aggregate";
  readonly typeName: Name;
}

export function embeddedType(modelClass: unknown): FieldType<object> {
  const codec = modelCodecOf(modelClass);
  if (!codec)
    throw definitionError("Expected a class made by valueObject(), entity() or aggregate(), declared before its use.");
  const all = FieldSet.of(codec.fields);
  const refuse = (input: unknown, reading: FieldReader): Invalid => {
    const message = `must be a ${codec.name} made by its own class`;
    const isCopy = typeof input === "object" && input !== null && !modelCodecOf(input.constructor)?.is(input);
    return reading.refuse({ code: "invalid_type", message, path: [], details: isCopy ? { unsealed: true } : {} });
  };
  return {
    kind: "model",
    column: "jsonb",
    unquotes: true,
    members: all.members,
    target: modelClass,
    versions: all.versions,
    read(input, reading) {
      const { mode } = reading;
      // A store may hand back an instance that it has already made of the same stored text.
      if (mode !== "json" && codec.is(input)) return input;
      if (mode === "input") return refuse(input, reading);
      const values = all.readWith(reading, input);
      if (values === INVALID) return INVALID;
      const built = codec.build(values, mode, reading.keepTimestamps);
      return built.ok ? built.value : reading.adopt(built.error.violations);
    },
    encode: (model, options) => all.encode(model, options),
  };
}

export function refType(name: string, target: () => unknown): FieldType<string> {
  let resolved: Key | undefined;
  const key = (): Key => {
    if (resolved) return resolved;
    const codec = modelCodecOf(target());
    if (codec?.kind !== "aggregate" || !codec.key) {
      throw definitionError(`field.ref("${name}") must lead to a class made by aggregate().`);
    }
    if (codec.name !== name)
      throw definitionError(`field.ref("${name}") leads to ${codec.name}. Make the two names agree.`);
    resolved = codec.key;
    return resolved;
  };
  return {
    kind: "ref",
    scalar: true,
    get column() {
      return key().spec.type.column;
    },
    get target() {
      key();
      return target();
    },
    read: (input, reading) => key().parse(input) ?? reading.fail("invalid_type", `must be the id of a ${name}`),
    encode: asIs,
  };
}
