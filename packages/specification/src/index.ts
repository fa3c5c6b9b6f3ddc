export * from "@vicander/core";
export { allOf, anyOf, type Composite, not, type RuleFailure } from "./composition.js";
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
export { type FilterFor, type Where, where } from "./where.js";
