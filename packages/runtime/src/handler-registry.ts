import type { AnyEventType, Handler, Schedule } from "@vicander/core";
import { definitionError, FieldSet, type HandlerDefinition } from "@vicander/core/internal";

/** One app's handlers and event types, each name used once. It cannot be added to. */
export class HandlerRegistry {
  readonly retryable: readonly HandlerDefinition[];
  readonly all: readonly HandlerDefinition[];
  readonly eventTypes: ReadonlyMap<string, AnyEventType>;
  readonly schedules: readonly Schedule["~ticking"][];
  readonly #inTransaction = new Map<string, HandlerDefinition[]>();
  readonly #ofEveryType: readonly HandlerDefinition[];

  constructor(handlers: readonly Handler<string>[], published: readonly AnyEventType[]) {
    this.all = handlers.map((handler, index) => {
      if (handler?.["~handler"]) return handler["~handler"];
      throw definitionError(`handlers[${index}] was not made by handler() or projection().`);
    });
    this.retryable = this.all.filter(({ mode }) => mode === "retryable");

    const names = this.all.flatMap(({ name, renamedFrom = [] }) => [name, ...renamedFrom]);
    const seen = new Set<string>();
    const repeated = names.find((name) => seen.has(name) || !seen.add(name));
    if (repeated !== undefined) {
      throw definitionError(
        `The handler name "${repeated}" is used twice. Deliveries are stored by name, so each needs its own.`,
      );
    }

    const eventTypes = new Map<string, AnyEventType>();
    for (const event of [...published, ...this.all.flatMap(({ on, publishes = [] }) => [...on, ...publishes])]) {
      if ((eventTypes.get(event.type) ?? event) !== event) {
        throw definitionError(
          `The event "${event.type}" is declared twice. Declare it once, and import it where it is needed.`,
        );
      }
      FieldSet.of(event.fields).nestedModels();
      eventTypes.set(event.type, event);
    }
    this.eventTypes = eventTypes;

    const immediate = this.all.filter(({ mode }) => mode !== "retryable");
    this.#ofEveryType = immediate.filter(({ everyType }) => everyType);
    for (const type of eventTypes.keys()) this.#inTransaction.set(type, []);
    for (const handler of immediate) {
      for (const { type } of handler.everyType ? eventTypes.values() : new Set(handler.on))
        this.#inTransaction.get(type)?.push(handler);
    }
    for (const { type } of this.all.flatMap(({ unrefusable = [] }) => unrefusable)) this.#inTransaction.set(type, []);

    this.schedules = [...eventTypes.values()].flatMap((type) => Reflect.get(type, "~ticking") ?? []);
    for (const { name } of this.schedules) {
      const unreachable = this.missedByTimers(name);
      if (!unreachable) continue;
      throw definitionError(
        `The handler "${unreachable.name}" is ${unreachable.mode}, so the schedule "${name}" would never reach it. Make it retryable.`,
      );
    }
  }

  /** The `sync` and `bestEffort` handlers of an event type, in the order they were listed. */
  inTransaction(type: string): readonly HandlerDefinition[] {
    return this.#inTransaction.get(type) ?? this.#ofEveryType;
  }

  /** One of those that names the type. A timer or a tick is published in no caller's transaction, so it would not run. */
  missedByTimers(type: string): HandlerDefinition | undefined {
    return this.inTransaction(type).find(({ everyType }) => !everyType);
  }
}
