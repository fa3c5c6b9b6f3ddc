import { type AnyEventType, BusinessError, InfrastructureError } from "@vicander/core";
import { describeError, SealedEvent, type StoredEvent } from "@vicander/core/internal";
import type { Clauses } from "../clauses.js";
import { Fold } from "../fold.js";

/** Runs a projection's clauses over stored events, and keeps count. */
export class Replay {
  events = 0;
  rejected = 0;
  readonly #clauses: Clauses;
  readonly #types: ReadonlyMap<string, AnyEventType>;

  constructor(clauses: Clauses) {
    this.#clauses = clauses;
    this.#types = new Map(clauses.all.map(({ event }) => [event.type, event]));
  }

  fold(page: readonly StoredEvent[]): Fold {
    const fold = new Fold(this.#clauses.definition);
    for (const stored of page) {
      try {
        // History is read by these same types.
        fold.add(
          this.#clauses.changesFor(SealedEvent.fromStored(this.#types.get(stored.type) as AnyEventType, stored)),
        );
      } catch (error) {
        if (!(error instanceof BusinessError)) throw this.#failure(stored, error);
        this.rejected++;
      }
      this.events++;
    }
    return fold;
  }

  #failure({ id, type }: StoredEvent, cause: unknown): InfrastructureError {
    const { name } = this.#clauses.definition;
    return new InfrastructureError(
      "rebuild_failed",
      `The rebuild of "${name}" stopped at "${type}" (event ${id}), and its table is unchanged. Mend this, or have the clause skip the event, and run it again. ${describeError(cause)}`,
      { cause, details: { projection: name, eventType: type, eventId: id } },
    );
  }
}
