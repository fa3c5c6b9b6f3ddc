import type { Filter } from "@vicander/core";
import { satisfiesFilter } from "@vicander/core/internal";
import { type SearchableSpecification, specification } from "./specification.js";

/** A filter of `T`. Where `T` is a type parameter, the second member is a filter of its constraint. */
export type FilterFor<T> = Filter<T> | (T extends unknown ? { filter: Filter<T> } : never)["filter"];

export interface Where<T> {
  /** Names the failure, which completes the rule. */
  otherwise<Code extends string>(code: Code, message: string): SearchableSpecification<T, Code>;
}

/**
 * A rule written once, as a filter that is evaluated both in memory and in SQL. A function is called at each use, so it
 * can read the clock. A filter that `list()` would reject with `invalid_filter` throws the same error in memory.
 *
 * @example
 * const ownedBy = (ownerId: Id<"User">) => where<TodoList>({ ownerId }).otherwise("not_owner", "Not your list");
 */
export function where<T>(filter: FilterFor<T> | (() => FilterFor<T>)): Where<T> {
  // Both of its members are filters of `T`, once that is known.
  const current = (typeof filter === "function" ? filter : () => filter) as () => Filter<T>;
  return {
    otherwise: (code, message) =>
      specification({ code, message, test: (subject: T) => satisfiesFilter(subject, current()), filter: current }),
  };
}
