import { definitionError } from "../errors/making-errors.js";
import type { Fields } from "./field.js";
import type { FieldSpec } from "./field-type.js";
import { modelCodecOf } from "./model-codec.js";

/** A `row` is a model's, a projection's or a saga's. A `part` is inside another field, and is checked with that. */
export type Place = "row" | "event" | "input" | "output" | "part";

function checkPlace(owner: string, path: string, spec: FieldSpec, place: Place): void {
  const refuse = (problem: string) => definitionError(`${owner}: "${path}" ${problem}`);
  const { kind } = spec.type;
  if (kind === "schema" && place !== "input") {
    throw refuse(
      "is a field.schema(), which only a use case's input can have. Use field.object(), field.json() or field.custom().",
    );
  }
  const model = kind === "model" ? modelCodecOf(spec.type.target) : undefined;
  if (model?.kind === "aggregate" && place !== "output")
    throw refuse(`holds ${model.name}, an aggregate, which only an output can. Use field.ref(${model.name}).`);
  if (!model) for (const [key, part] of spec.parts) checkPlace(owner, key ? `${path}.${key}` : path, part, place);
}

export function checkFields(owner: string, fields: Fields, place: Place): void {
  if (typeof fields !== "object" || fields === null)
    throw definitionError(`${owner} needs an object of fields, such as { name: field.string() }.`);
  for (const [key, field] of Object.entries(fields)) {
    const refuse = (problem: string) => definitionError(`${owner}: "${key}" ${problem}`);
    const spec = field?.["~spec"];
    if (!spec) throw refuse("is not a field. Use one such as field.string().");
    if (key in Object.prototype) throw refuse("cannot name a field. Choose another name.");
    const clash = spec.renamedFrom.find((name) => Object.hasOwn(fields, name));
    if (clash !== undefined) throw refuse(`is renamed from "${clash}", which is still a field. Remove one of them.`);
    if (spec.optional && spec.default !== undefined) throw refuse("is optional and has a default. Keep one.");
    // In a patch, `undefined` leaves a field as it is, so nothing could clear this one.
    if (spec.optional && place === "row") throw refuse("cannot be optional here. Make it .nullable().");
    if (place !== "part") checkPlace(owner, key, spec, place);
  }
}
