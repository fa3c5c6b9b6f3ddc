import { maskOf, setMask } from "./error-masks.js";
import {
  BusinessError,
  InfrastructureError,
  type VicanderError,
  type VicanderErrorOptions,
  type Violation,
} from "./errors.js";

const VIOLATIONS_IN_MESSAGE = 5;

/** One error for a set of broken rules. `code` is their category, such as `validation_failed`. */
export function violationsError<Code extends string>(
  code: string,
  violations: readonly Violation<Code>[],
  options?: VicanderErrorOptions,
): BusinessError<Code> {
  // A precondition that is a sentence is shown to people as it was written. A phrase such as "is blank" needs its field.
  const standsAlone = (message: string) => code === "precondition_failed" && /^\p{Lu}/u.test(message);
  const sentences = violations
    .slice(0, VIOLATIONS_IN_MESSAGE)
    .map(({ path, message }) => (path.length > 0 && !standsAlone(message) ? `${path.join(".")}: ${message}` : message));
  if (violations.length > sentences.length) sentences.push(`and ${violations.length - sentences.length} more`);
  // The type parameter lists the violations' codes; the category is not one of them.
  return new BusinessError(code as Code, sentences.join("; "), { ...options, violations });
}

/** A mistake in the user's declarations or wiring, which no request can fix. */
export function definitionError(message: string): InfrastructureError {
  return new InfrastructureError("invalid_definition", message);
}

export interface Annotations {
  entity?: string | undefined;
  entityId?: string | undefined;
  operation?: string | undefined;
  context?: Readonly<Record<string, unknown>>;
}

/**
 * Says where an error happened; what it already says wins. It makes a copy, because users may keep an error in a
 * constant, which must not carry one caller's ids to the next.
 */
export function annotate<E extends VicanderError>(error: E, { context, ...subject }: Annotations): E {
  const copy: E = Object.setPrototypeOf(
    new Error(error.message, "cause" in error ? error : {}),
    Object.getPrototypeOf(error),
  );
  setMask(copy, maskOf(error));
  const given = Object.entries(subject).filter(([, value]) => value !== undefined);
  const additions = error.entity === undefined || error.entity === subject.entity ? Object.fromEntries(given) : {};
  return Object.assign(copy, additions, error, { stack: error.stack, context: { ...context, ...error.context } });
}
