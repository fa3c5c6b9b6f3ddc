import { type AnyEventType, BusinessError, type DomainEvent, type Fields } from "@vicander/core";
import { asResult, type StoredDefinition } from "@vicander/core/internal";
import { type CheckedChange, changeError, checkChange } from "./checked-change.js";
import { ownRow, type RequestedChange, type Row } from "./row.js";

export interface Clause {
  readonly event: AnyEventType;
  apply(event: DomainEvent, row: Row<Fields>): unknown;
  readonly key: ((event: DomainEvent) => unknown) | undefined;
}

/** A projection's clauses, by event type. */
export class Clauses {
  readonly #byType = new Map<string, Clause[]>();

  constructor(
    readonly definition: StoredDefinition,
    readonly all: readonly Clause[],
  ) {
    for (const clause of all) {
      const { type } = clause.event;
      this.#byType.set(type, [...(this.#byType.get(type) ?? []), clause]);
    }
  }

  /** Everything an event does. A rejection throws its business error, so no part of a rejected event is applied. */
  changesFor(event: DomainEvent): CheckedChange[] {
    const changes: CheckedChange[] = [];
    for (const clause of this.#byType.get(event.type) ?? []) {
      const returned = asResult(clause.apply(event, ownRow)).unwrap();
      for (const item of Array.isArray(returned) ? returned : [returned]) {
        const change = this.#requested(event, item);
        if (!change || change.action === "skip") continue;
        const key = change.at ? change.at.key : clause.key ? clause.key(event) : this.#defaultKey(event, change);
        changes.push(checkChange(this.definition, event, change, key));
      }
    }
    return changes;
  }

  /** A key of several fields is taken from the change's own values. */
  #defaultKey({ aggregateId }: DomainEvent, { values }: RequestedChange): unknown {
    return this.definition.key.parts.length === 1 ? aggregateId : values;
  }

  #requested(event: DomainEvent, item: unknown): RequestedChange | undefined {
    if (item === undefined) return undefined;
    const change: RequestedChange | undefined = Object(item)["~change"];
    if (change) return change;
    if (asResult(item).unwrap() instanceof BusinessError) throw item;
    // The promise is about to be dropped, and its rejection would end the process.
    if (item instanceof Promise) item.catch(() => {});
    throw changeError(
      this.definition.name,
      event,
      item instanceof Promise
        ? "a clause cannot be async. Put what it needs in the event."
        : "a clause must return a change made by its row, a list of them, undefined or a business error.",
    );
  }
}
