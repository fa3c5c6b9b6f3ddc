import type { Violation } from "@vicander/core";
import { checkOptions, option } from "@vicander/core/internal";
import {
  type AnySpecification,
  assemble,
  type CodeOf,
  checkSpecification,
  type SearchableSpecification,
  type Specification,
  type SubjectOf,
  specification,
} from "./specification.js";

/** Searchable when every part is. */
export type Composite<S extends readonly AnySpecification[]> = S[number] extends { toFilter(): unknown }
  ? SearchableSpecification<SubjectOf<S>, CodeOf<S[number]>>
  : Specification<SubjectOf<S>, CodeOf<S[number]>>;

export interface RuleFailure<Code extends string> {
  code: Code;
  message: string;
}

const noAlternative = (): Violation =>
  Object.freeze({
    code: "no_alternative",
    message: "There is no rule that could be satisfied",
    path: Object.freeze([]),
    details: Object.freeze({}),
  });

/** Satisfied when every rule is, and so when there are none. It reports all that are broken. */
export function allOf<S extends readonly AnySpecification[]>(...specs: S): Composite<S>;
export function allOf(...specs: AnySpecification[]): AnySpecification {
  for (const spec of specs) checkSpecification("allOf", spec);
  return assemble(
    {
      isSatisfiedBy: (subject: never) => specs.every((spec) => spec.isSatisfiedBy(subject)),
      evaluate: (subject) => specs.flatMap((spec) => spec.evaluate(subject)),
    },
    specs.every(isSearchable) ? () => ({ $and: specs.map((spec) => spec.toFilter()) }) : undefined,
  );
}

/** Satisfied when one rule is; otherwise it reports them all. With no rules it fails with `no_alternative`. */
export function anyOf<S extends readonly AnySpecification[]>(...specs: S): Composite<S>;
export function anyOf(...specs: AnySpecification[]): AnySpecification {
  for (const spec of specs) checkSpecification("anyOf", spec);
  const evaluate = (subject: never): Violation[] => {
    const violations: (readonly Violation[])[] = [];
    for (const spec of specs) {
      const broken = spec.evaluate(subject);
      if (broken.length === 0) return [];
      violations.push(broken);
    }
    return specs.length > 0 ? violations.flat() : [noAlternative()];
  };
  return assemble(
    { isSatisfiedBy: (subject: never) => specs.some((spec) => spec.isSatisfiedBy(subject)), evaluate },
    specs.every(isSearchable) ? () => ({ $or: specs.map((spec) => spec.toFilter()) }) : undefined,
  );
}

/** The exact opposite of a rule. It needs a failure of its own, since the rule's message says the reverse. */
export function not<T, Code extends string>(
  spec: SearchableSpecification<T>,
  failure: RuleFailure<Code>,
): SearchableSpecification<T, Code>;
export function not<T, Code extends string>(spec: Specification<T>, failure: RuleFailure<Code>): Specification<T, Code>;
export function not<T, Code extends string>(
  spec: Specification<T>,
  failure: RuleFailure<Code>,
): Specification<T, Code> {
  checkSpecification("not", spec);
  const opposite = specification({ ...failure, test: (subject: T) => !spec.isSatisfiedBy(subject) });
  checkOptions("not()", failure, { code: option.any, message: option.any });
  return assemble(opposite, isSearchable(spec) ? () => ({ $not: spec.toFilter() }) : undefined);
}

function isSearchable<S extends AnySpecification>(spec: S): spec is S & { toFilter(): unknown } {
  return "toFilter" in spec;
}
