import type { Filter, Violation } from "@vicander/core";
import { checkOptions, definitionError, option } from "@vicander/core/internal";

/** A named business rule: a pure function of its subject. Its members work unbound, as in `items.filter(rule.isSatisfiedBy)`. */
export interface Specification<in T, out Code extends string = string> {
  readonly "~subject": (subject: T) => void;
  readonly isSatisfiedBy: (subject: T) => boolean;
  /** Every way in which the subject breaks the rule. Empty when it is satisfied. */
  readonly evaluate: (subject: T) => readonly Violation<Code>[];
}

/** A rule that a repository or projection can also search by, as `list({ spec })`. */
export interface SearchableSpecification<in T, out Code extends string = string> extends Specification<T, Code> {
  toFilter(): unknown;
}

export type AnySpecification = Specification<never>;
export type CodeOf<S> = S extends Specification<never, infer Code> ? Code : never;
export type SubjectOf<S extends readonly AnySpecification[]> = S[number]["~subject"] extends (subject: infer T) => void
  ? T
  : never;

export interface Rule<T, Code> {
  code: Code;
  /** A function is called only for a subject that fails. */
  message: string | ((subject: NoInfer<T>) => string);
  details?: Record<string, unknown>;
  /** The field to report a failure under. A rule that takes no subject may name an argument. Default: the whole subject. */
  field?: NoInfer<unknown extends T ? string : keyof T & string>;
  test: (subject: T) => boolean;
}

/** Violations whose message was computed from the subject, and so may quote it. */
export const quotingViolations: WeakSet<Violation> = new WeakSet();

/**
 * Declares a rule. With `filter`, the same rule in the filter language, it can also search; `where()` needs only the
 * filter. A rule with parameters is a function that returns one.
 *
 * @example
 * const notBlank = specification({ code: "blank", message: "must not be blank", test: (text: string) => text.trim() !== "" });
 */
export function specification<T, Code extends string>(
  rule: Rule<T, Code> & { filter: () => NoInfer<Filter<T>> },
): SearchableSpecification<T, Code>;
export function specification<T, Code extends string>(rule: Rule<T, Code>): Specification<T, Code>;
export function specification<T, Code extends string>(
  rule: Rule<T, Code> & { filter?: () => unknown },
): Specification<T, Code> {
  checkRule(rule);
  const { code, message, field, test, filter } = rule;
  const details = Object.freeze({ ...rule.details });
  const path = Object.freeze(field === undefined ? [] : [field]);

  const isSatisfiedBy = (subject: T): boolean => {
    const verdict: unknown = test(subject);
    if (typeof verdict === "boolean") return verdict;
    // A promise is truthy, so an async test would otherwise pass everything.
    throw definitionError(
      `The test of the rule "${code}" must return true or false. A rule that needs I/O belongs in a command.`,
    );
  };
  const evaluate = (subject: T): Violation<Code>[] => {
    if (isSatisfiedBy(subject)) return [];
    if (typeof message === "string") return [{ code, message, path, details }];
    const violation = { code, message: message(subject), path, details };
    quotingViolations.add(violation);
    return [violation];
  };
  return assemble({ isSatisfiedBy, evaluate }, filter);
}

const RULE = {
  code: option.any,
  message: option.required(
    option.where((message) => ["string", "function"].includes(typeof message), "a message"),
    "a message: a string, or a function of the subject",
  ),
  details: option.any,
  field: option.any,
  test: option.required(option.callback, "a test function"),
  filter: option.callback,
};

function checkRule<T>(rule: Rule<T, string> & { filter?: unknown }): void {
  if (typeof rule?.code !== "string" || rule.code.trim() === "") {
    throw definitionError('A rule needs a code, such as "already_completed".');
  }
  const owner = `The rule "${rule.code}"`;
  checkOptions(owner, rule, RULE);
}

export function assemble<T, Code extends string>(
  members: Omit<Specification<T, Code>, "~subject">,
  toFilter?: () => unknown,
): Specification<T, Code> {
  // `~subject` exists for the compiler alone.
  return Object.freeze({ ...members, ...(toFilter && { toFilter }) }) as Specification<T, Code>;
}

export function checkSpecification(caller: string, spec: AnySpecification): void {
  if (typeof spec?.evaluate === "function") return;
  const hint =
    typeof spec === "function"
      ? "Call a rule that has parameters, as in maxOpenItems(10)."
      : "End where() with .otherwise(), spread an array, and look for an import cycle.";
  throw definitionError(`${caller}() was given something that is not a specification. ${hint}`);
}
