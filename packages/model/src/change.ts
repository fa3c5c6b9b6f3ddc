import type { AnyEventType, EventType, Fields, Input, Result, TimerOptions, Values } from "@vicander/core";
import { Trail } from "./trail.js";

/** New values for some fields. `undefined` leaves a field as it is. */
export type Patch<F extends Fields> = { [K in keyof F]?: F[K]["~types"]["input"] | undefined };
export type ListItem<V> = V extends readonly (infer T extends { readonly identity: string })[] ? T : never;
export type ListKey<F extends Fields> = {
  [K in keyof F]: [ListItem<F[K]["~types"]["value"]>] extends [never] ? never : K;
}[keyof F];
export type OneKey<F extends Fields> = {
  [K in keyof F]: NonNullable<Values<F>[K]> extends { readonly "~name": string } ? K : never;
}[keyof F];

/**
 * What an operation does. Each call returns a new `Change`; nothing happens until one is returned, and it must hold every
 * step that was made. Steps apply in order.
 */
export interface Change<F extends Fields, IsRoot extends boolean, Code extends string = never> {
  readonly "~code": Code;
  readonly "~root": IsRoot;
  set(patch: Patch<F>): Change<F, IsRoot, Code>;
  /** Replaces the entity with this identity, in a list, by the result of one of its operations. */
  item<K extends ListKey<F>, C extends string = never>(
    key: K,
    id: ListItem<Values<F>[K]>["identity"],
    operate: (item: ListItem<Values<F>[K]>) => Result<ListItem<Values<F>[K]>, C>,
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
  /** Has the event published later, once the aggregate is saved. It replaces the aggregate's timer with the same key. */
  schedule<E extends Fields>(
    this: { readonly "~root": true },
    event: EventType<string, E>,
    data: NoInfer<Input<E>>,
    options: TimerOptions,
  ): Change<F, IsRoot, Code>;
  /** Cancels the aggregate's timer with this key, if it has one, once it is saved. */
  unschedule(this: { readonly "~root": true }, key: string): Change<F, IsRoot, Code>;
}

export type Operate = (nested: unknown) => unknown;
export type Step =
  | { readonly kind: "set"; readonly patch: unknown }
  | { readonly kind: "item"; readonly key: string; readonly id: unknown; readonly operate: Operate }
  | { readonly kind: "one"; readonly key: string; readonly operate: Operate }
  | { readonly kind: "emit"; readonly event: AnyEventType; readonly data: unknown }
  | { readonly kind: "schedule"; readonly event: AnyEventType; readonly data: unknown; readonly options: TimerOptions }
  | { readonly kind: "unschedule"; readonly key: string };

/** A `Change` at run time: the steps so far, none of them checked yet. */
export class Steps {
  readonly #steps: Trail<Step>;
  /** Shared by every change that grew from one `new Steps()`. */
  readonly #family: { made: number };

  constructor(steps: Trail<Step> = new Trail(), family = { made: 0 }) {
    this.#steps = steps;
    this.#family = family;
  }

  /** `dropped` counts the steps that were made and do not lead to this change. */
  static of(change: unknown): { steps: readonly Step[]; dropped: number } | undefined {
    if (typeof change !== "object" || change === null || !(#family in change)) return undefined;
    const steps = change.#steps.items;
    return { steps, dropped: change.#family.made - steps.length };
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

  schedule(event: AnyEventType, data: unknown, options: TimerOptions): Steps {
    return this.#then({ kind: "schedule", event, data, options });
  }

  unschedule(key: string): Steps {
    return this.#then({ kind: "unschedule", key });
  }

  #then(step: Step): Steps {
    this.#family.made++;
    return new Steps(this.#steps.with(step), this.#family);
  }
}
