import { type AnyEventType, BusinessError, InfrastructureError } from "@vicander/core";
import { describeError, SealedEvent, type StoredEvent } from "@vicander/core/internal";
import { Batch } from "../batch.js";
import type { Clauses } from "../clauses.js";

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

  fold(page: readonly StoredEvent[]): Batch {
    const batch = new Batch(this.#clauses.definition);
    for (const stored of page) {
      try {
        // History is read by these same types.
        const event = SealedEvent.fromStored(this.#types.get(stored.type) as AnyEventType, stored);
        batch.add(event, this.#clauses.changesFor(event));
      } catch (error) {
        if (!(error instanceof BusinessError)) throw this.#failure(stored, error);
        this.rejected++;
      }
      this.events++;
    }
    return batch;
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
