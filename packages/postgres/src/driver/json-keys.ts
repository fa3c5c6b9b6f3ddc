import type { Sql } from "postgres";

const originals = new WeakMap<object, unknown>();

/** A relational query nests rows as arrays, and a column's value is found inside them. */
function remember(renamed: unknown, original: unknown): void {
  if (typeof renamed !== "object" || renamed === null) return;
  originals.set(renamed, original);
  if (Array.isArray(renamed)) for (const [index, item] of renamed.entries()) remember(item, Object(original)[index]);
}

/**
 * A transform such as `postgres.camel` renames the keys inside every JSON value. It goes on doing so, for the user's
 * other queries, and what it was given is kept for the columns of `table()`.
 */
export function rememberJsonKeys({ options: { transform } }: Sql): void {
  const { from } = transform.value;
  if (!from) return;
  transform.value.from = (value, column) => {
    const renamed = from(value, column);
    if (column?.type === 114 || column?.type === 3802) remember(renamed, value);
    return renamed;
  };
}

/** A JSON value as the database holds it. */
export const withStoredKeys = (value: unknown): unknown => originals.get(Object(value)) ?? value;
