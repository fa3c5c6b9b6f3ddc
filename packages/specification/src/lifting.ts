import type { Violation } from "@vicander/core";
import { definitionError, modelCodecOf, suggest } from "@vicander/core/internal";
import { positionOf } from "./item-position.js";
import { assemble, checkSpecification, quotingViolations, type Specification } from "./specification.js";

/**
 * Binds a rule about a value to one field, under which its failures are reported. `null` is skipped.
 *
 * @example on("name", notBlank)
 */
export function on<K extends string, T, Code extends string>(
  key: K,
  spec: Specification<T, Code>,
): Specification<{ readonly [P in K]: T | null }, Code> {
  checkSpecification("on", spec);
  return lift("on", key, (value: T | null) => (value === null ? [] : spec.evaluate(value)));
}

/** Lifts a rule about one item to every item of a list. A failure's path has the item's index. */
export function onEach<K extends string, T, Code extends string>(
  key: K,
  spec: Specification<T, Code>,
): Specification<{ readonly [P in K]: readonly T[] }, Code> {
  checkSpecification("onEach", spec);
  return lift("onEach", key, (items: readonly T[]) =>
    listIn("onEach", key, items).flatMap((item, index) => under(index, spec.evaluate(item))),
  );
}

/** Lifts a rule about one item to the item with this identity. Without such an item it fails with `item_not_found`. */
export function onItem<K extends string, T extends { readonly identity: string }, Code extends string>(
  key: K,
  id: T["identity"],
  spec: Specification<T, Code>,
): Specification<{ readonly [P in K]: readonly T[] }, Code | "item_not_found"> {
  checkSpecification("onItem", spec);
  return lift("onItem", key, (given: readonly T[]): Violation<Code | "item_not_found">[] => {
    const items = listIn("onItem", key, given);
    const identity = modelCodecOf(items[0]?.constructor)?.key?.parse(id) ?? id;
    const index = positionOf(items, identity);
    const item = items[index];
    if (item) return under(index, spec.evaluate(item));
    return [{ code: "item_not_found", message: "has no item with this id", path: [], details: { id } }];
  });
}

function lift<K extends string, V, Code extends string>(
  caller: string,
  key: K,
  evaluateValue: (value: V) => readonly Violation<Code>[],
): Specification<{ readonly [P in K]: V }, Code> {
  const evaluate = (subject: { readonly [P in K]: V }): Violation<Code>[] => {
    if (!(key in Object(subject))) {
      throw definitionError(`${caller}("${key}"): there is no such field. ${suggest(key, Object.keys(subject ?? {}))}`);
    }
    const violations = evaluateValue(subject[key]);
    const sensitive = modelCodecOf(subject.constructor)?.fields[key]?.["~spec"]?.sensitive;
    return under(key, sensitive ? violations.map(withoutValue) : violations);
  };
  return assemble({ isSatisfiedBy: (subject) => evaluate(subject).length === 0, evaluate });
}

function listIn<T>(caller: string, key: string, items: readonly T[] | null): readonly T[] {
  if (items === null || Array.isArray(items)) return items ?? [];
  throw definitionError(`${caller}("${key}"): the field is not a list. Use on() for a single value.`);
}

function under<Code extends string>(step: string | number, violations: readonly Violation<Code>[]): Violation<Code>[] {
  return violations.map((violation) => {
    const moved = { ...violation, path: [step, ...violation.path] };
    if (quotingViolations.has(violation)) quotingViolations.add(moved);
    return moved;
  });
}

function withoutValue<Code extends string>(violation: Violation<Code>): Violation<Code> {
  const message = quotingViolations.has(violation) ? `is not valid (${violation.code})` : violation.message;
  return { ...violation, message, details: {} };
}
