import { type Fields, InfrastructureError } from "@vicander/core";
import { FieldSet, modelCodecOf } from "@vicander/core/internal";
import type { DeclaredOutput, UseCaseDefinition } from "./use-case.js";

export function outputFields(output: DeclaredOutput): Fields | undefined {
  // A declared output that is not a class is fields.
  return typeof output === "object" ? (output as Fields) : undefined;
}

/** A result that breaks its declaration is the program's fault and not the caller's, so it is no business error. */
export function narrowOutput({ kind, name, output }: UseCaseDefinition, result: unknown): unknown {
  if (output === undefined) return result;
  const fields = outputFields(output);
  const narrowed = fields && FieldSet.of(fields).read(result, { mode: "input", ignoreUnknown: true });
  if (narrowed?.ok) return narrowed.value;
  const model = modelCodecOf(output);
  if (model?.is(result)) return result;
  const fault = narrowed?.error.message ?? `must be a ${model?.name} made by its own class`;
  throw new InfrastructureError(
    "invalid_output",
    `The result of the ${kind} "${name}" does not fit its output: ${fault}.`,
  );
}
