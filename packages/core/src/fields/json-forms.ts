// The types of values in JSON form, as a client sends and receives them.
import type { Decimal } from "../values/decimal.js";
import type { Json } from "../values/json.js";
import type { Money } from "../values/money.js";
import type { AnyField, Fields, MadeOf } from "./field.js";

/** `in` is what may be sent, and `out` what comes back. */
export type Direction = "in" | "out";

/** Shows an intersection as one object. */
export type Flattened<T> = { [K in keyof T]: T[K] } & {};

/** The JSON form of one field. It has `undefined` if the field is optional. */
export type JsonOfField<F extends AnyField, D extends Direction> = unknown extends F["~types"]["wire"]
  ? JsonOf<F["~types"][D extends "in" ? "input" : "value"], D>
  : JsonOf<F["~types"]["wire"], D>;

/** The keys that the JSON form of these fields may lack. */
export type OmittableKey<F extends Fields, D extends Direction> = {
  [K in keyof F]: D extends "in"
    ? F[K]["~types"]["presence"] extends "required"
      ? never
      : K
    : undefined extends F[K]["~types"]["value"]
      ? K
      : never;
}[keyof F];

/** The JSON form of an object of fields. */
export type JsonOfFields<F extends Fields, D extends Direction = "out"> = Flattened<
  { -readonly [K in keyof F as Exclude<K, OmittableKey<F, D>>]: JsonOfField<F[K], D> } & {
    -readonly [K in keyof F as Extract<K, OmittableKey<F, D>>]?:
      | JsonOfField<F[K], D>
      | (D extends "in" ? undefined : never);
  }
>;

/** The JSON form of any value. A model has its fields, and none of its getters or methods. */
export type JsonOf<T, D extends Direction = "out"> = unknown extends T
  ? Json
  : T extends string | number | boolean | null | undefined
    ? T
    : T extends bigint | Uint8Array | Decimal | Date | { readonly epochNanoseconds: bigint }
      ? string
      : T extends Money
        ? { amount: string; currency: string }
        : T extends MadeOf<infer F>
          ? D extends "in"
            ? JsonOfFields<F, D>
            : Flattened<JsonOfFields<F> & Pick<T, Exclude<keyof T & ManagedKey<T>, keyof F>>>
          : Json extends T
            ? Json
            : T extends { toJSON(): infer Written }
              ? JsonOf<Written, D>
              : T extends readonly (infer Item)[] | ReadonlySet<infer Item>
                ? D extends "in"
                  ? readonly JsonOf<Item, D>[]
                  : JsonOf<Item, D>[]
                : T extends ReadonlyMap<unknown, infer Item>
                  ? Record<string, JsonOf<Item, D>>
                  : T extends (...parameters: never) => unknown
                    ? null
                    : { -readonly [K in keyof T]: JsonOf<T[K], D> };

/** The fields that the framework gives an entity or an aggregate. */
export type ManagedKey<T> = T extends { readonly "~stored": unknown }
  ? "createdAt" | "updatedAt" | "version"
  : "createdAt" | "updatedAt";
