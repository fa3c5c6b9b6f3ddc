import { modelCodecOf } from "@vicander/core/internal";

interface Item {
  readonly identity: string;
}

/** An index costs about as much as this many searches. */
const SEARCHES_BEFORE_INDEX = 16;

/** How often a list has been searched, and then its index. */
const known = new WeakMap<readonly Item[], number | ReadonlyMap<string, number>>();

/** Where the first item with this identity is, or -1. A rule for each item of a long list does not search it each time. */
export function positionOf(items: readonly Item[], identity: string): number {
  const seen = known.get(items) ?? 0;
  if (typeof seen !== "number") return seen.get(identity) ?? -1;
  if (seen === SEARCHES_BEFORE_INDEX && Object.isFrozen(items) && items.every(isSealedModel))
    known.set(items, new Map(items.map((item, index) => [item.identity, index] as const).reverse()));
  else if (items.length > SEARCHES_BEFORE_INDEX) known.set(items, seen + 1);
  return items.findIndex((item) => item.identity === identity);
}

/** The identity of anything else may change. */
function isSealedModel(item: Item): boolean {
  return modelCodecOf(item?.constructor)?.is(item) === true;
}
