import { type BusinessError, err, ok, type Result, type Violation } from "@vicander/core";
import { definitionError, violationsError } from "@vicander/core/internal";
import type { Declaration } from "./declaration.js";
import { draft, type FieldValues, type Model, type State, seal } from "./model.js";

/** Every violation of every specification. */
export function evaluateAll(owner: string, specs: readonly unknown[], subject: object): Violation[] {
  if (!Array.isArray(specs))
    throw definitionError(`${owner}: invariants() and \`requires\` must give an array of specifications.`);
  const violations: Violation[] = [];
  for (const spec of specs) {
    if (typeof spec?.evaluate !== "function") {
      throw definitionError(
        `${owner} has a rule that is not a specification. If it takes arguments, call it: maxItems(10).`,
      );
    }
    for (const violation of spec.evaluate(subject)) violations.push(violation);
  }
  return violations;
}

export function brokenRules(
  code: string,
  violations: readonly Violation[],
  { name }: Declaration,
  entityId: string | undefined,
  operation: string,
): BusinessError {
  return violationsError(code, violations, { entity: name, operation, ...(entityId !== undefined && { entityId }) });
}

export function withoutSecrets(
  violations: readonly Violation[],
  { stored }: Declaration,
  holders: readonly FieldValues[],
): Violation[] {
  const secrets = stored.secretsIn(holders);
  return violations.map((violation) => secrets.cleanViolation(violation));
}

/** Seals a state whose fields are well-formed, if it keeps its invariants. `before` is what the operation began with. */
export function sealIfValid(state: State, operation: string, before?: FieldValues): Result<Model<string>> {
  const { declaration, identity, values } = state;
  const drafted = draft(state);
  const violations = evaluateAll(declaration.name, drafted.invariants(), drafted);
  if (violations.length === 0) return ok(seal(drafted));
  const cleaned = withoutSecrets(violations, declaration, before ? [values, before] : [values]);
  return err(brokenRules("validation_failed", cleaned, declaration, identity, operation));
}
