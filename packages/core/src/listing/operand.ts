import type { Result } from "../errors/result.js";
import type { FieldSpec } from "../fields/field-type.js";

/**
 * Reads a value to compare a field with, given in TypeScript, in JSON or as the text of a query string. The field's
 * checks do not apply: `{ gt: 0 }` is a fair question about a field whose minimum is 1.
 */
export function readOperand(spec: FieldSpec, input: unknown): Result<unknown> {
  return spec.with({ nullable: false, default: undefined, checks: [] }).read(input, { mode: "json", coerce: true });
}
