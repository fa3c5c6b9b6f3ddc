import type { AnyEventType, EventType, Fields, Input, Result, Values } from "@vicander/core";

/** New values for some fields. `undefined` leaves a field as it is. */
export type Patch<F extends Fields> = { [K in keyof F]?: F[K]["~types"]["input"] | undefined };
export type Item<V> = V extends readonly (infer T extends { readonly identity: string })[] ? T : never;
export type ListKey<F extends Fields> = { [K in keyof F]: [Item<Values<F>[K]>] extends [never] ? never : K }[keyof F];
export type OneKey<F extends Fields> = {
  [K in keyof F]: NonNullable<Values<F>[K]> extends { readonly "~name": string } ? K : never;
}[keyof F];

/** What an operation does. Each call returns a new `Change`; nothing happens until one is returned. Steps apply in order. */
export interface Change<F extends Fields, IsRoot extends boolean, Code extends string = never> {
  readonly "~code": Code;
  readonly "~root": IsRoot;
  set(patch: Patch<F>): Change<F, IsRoot, Code>;
  /** Replaces the entity with this identity, in a list, by the result of one of its operations. */
  item<K extends ListKey<F>, C extends string = never>(
    key: K,
    id: Item<Values<F>[K]>["identity"],
    operate: (item: Item<Values<F>[K]>) => Result<Item<Values<F>[K]>, C>,
  ): Change<F, IsRoot, Code | C | "item_not_found">;
  /** The same for a `field.one`. It fails with `item_not_found` if the field is `null`. */
  one<K extends OneKey<F>, C extends string = never>(
    key: K,
    operate: (nested: NonNullable<Values<F>[K]>) => Result<NonNullable<Values<F>[K]>, C>,
  ): Change<F, IsRoot, Code | C | (null extends Values<F>[K] ? "item_not_found" : never)>;
  /** Adds a pending event, which `save` publishes. Only an aggregate emits. */
  emit<E extends Fields>(
    this: { readonly "~root": true },
    event: EventType<string, E>,
    data: NoInfer<Input<E>>,
  ): Change<F, IsRoot, Code>;
}

export type Operate = (nested: unknown) => unknown;
export type Step =
  | { readonly kind: "set"; readonly patch: unknown }
  | { readonly kind: "item"; readonly key: string; readonly id: unknown; readonly operate: Operate }
  | { readonly kind: "one"; readonly key: string; readonly operate: Operate }
  | { readonly kind: "emit"; readonly event: AnyEventType; readonly data: unknown };

/** A `Change` at run time: the steps so far, none of them checked yet. */
export class Steps {
  static readonly none: Steps = new Steps([]);
  readonly #steps: readonly Step[];

  private constructor(steps: readonly Step[]) {
    this.#steps = steps;
  }

  static of(change: unknown): readonly Step[] | undefined {
    return typeof change === "object" && change !== null && #steps in change ? change.#steps : undefined;
  }

  set(patch: unknown): Steps {
    return this.#then({ kind: "set", patch });
  }

  item(key: string, id: unknown, operate: Operate): Steps {
    return this.#then({ kind: "item", key, id, operate });
  }

  one(key: string, operate: Operate): Steps {
    return this.#then({ kind: "one", key, operate });
  }

  emit(event: AnyEventType, data: unknown): Steps {
    return this.#then({ kind: "emit", event, data });
  }

  #then(step: Step): Steps {
    return new Steps([...this.#steps, step]);
  }
}
