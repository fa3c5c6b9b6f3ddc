export * from "@vicander/core";
export type { RuleFailure } from "./composition.js";
export { allOf, anyOf, type Composite, not } from "./composition.js";
export { on, onEach, onItem } from "./lifting.js";
export {
  type AnySpecification,
  type CodeOf,
  type Rule,
  type SearchableSpecification,
  type Specification,
  type SubjectOf,
  specification,
} from "./specification.js";
export type { FilterFor } from "./where.js";
export { type Where, where } from "./where.js";
