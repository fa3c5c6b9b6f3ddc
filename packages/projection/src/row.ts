import type { Decimal, Fields, Input } from "@vicander/core";

export interface RequestedChange {
  readonly action: "upsert" | "update" | "increment" | "delete" | "skip";
  /** Boxed, so that `row.at(undefined)` is not taken for the event's own row. */
  readonly at: { readonly key: unknown } | undefined;
  readonly values: unknown;
}

/** Something to do to a row. It has no effect unless the clause returns it. */
export interface RowChange {
  readonly "~change": RequestedChange;
}

/** The value of a projection's key field, or its text. For a key of several fields: an object of them, or the `identity`. */
export type RowKey = string | number | bigint | Readonly<Record<string, unknown>>;

export type IncrementAmount<Value> = Value extends Decimal ? Decimal | string : Value extends number ? number : bigint;

/** How much to add to integer, bigint and decimal fields. */
export type Increments<F extends Fields> = {
  readonly [K in keyof F as NonNullable<F[K]["~types"]["value"]> extends number | bigint | Decimal ? K : never]?:
    | IncrementAmount<NonNullable<F[K]["~types"]["value"]>>
    | undefined;
};

/** Makes the changes that a clause returns. A value that is `undefined` leaves its field alone. */
export interface Row<F extends Fields> {
  /** Sets these fields. A missing row is created, with defaults for the others. */
  upsert(values: Partial<Input<F>>): RowChange;
  /** Sets these fields, if the row exists. */
  update(values: Partial<Input<F>>): RowChange;
  /** Has the database add exactly these amounts, counting `null` as 0. A missing row is created first. */
  increment(by: Increments<F>): RowChange;
  /** Removes the row, if it exists. */
  delete(): RowChange;
  /** Does nothing, as returning `undefined` does. */
  skip(): RowChange;
  /** Another row of the same projection. */
  at(key: RowKey): Row<F>;
}

function rowAt(at: RequestedChange["at"]): Row<Fields> {
  const change = (action: RequestedChange["action"], values: unknown) => ({ "~change": { action, at, values } });
  return {
    upsert: (values) => change("upsert", values),
    update: (values) => change("update", values),
    increment: (by) => change("increment", by),
    delete: () => change("delete", {}),
    skip: () => change("skip", {}),
    at: (key) => rowAt({ key }),
  };
}

/** It holds no state, so every clause is given this one. */
export const ownRow: Row<Fields> = /* @__PURE__ */ Object.freeze(rowAt(undefined));
