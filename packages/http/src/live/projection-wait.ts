import type { Host } from "@vicander/core/internal";
import type { Watcher } from "./watcher.js";

/** An aggregate that is held up delays the watchers of others by no more than this. */
const ROUND_MS = 1000;
/** After that, the watchers' periodic runs take over. */
const MAX_ROUNDS = 30;
const MAX_AGGREGATES = 200;

interface Waiting {
  /** `undefined` stands for every aggregate. */
  readonly aggregateIds: Set<string | undefined>;
  rounds: number;
}

/** Touches watchers once a projection has applied the events that concern them. They all share one wait. */
export class ProjectionWait {
  #waiting = new Map<Watcher, Waiting>();
  #running = false;

  constructor(
    private readonly host: Host,
    private readonly name: string,
  ) {}

  add(watchers: readonly Watcher[], aggregateId: string | undefined, rounds = 0): void {
    for (const watcher of watchers) {
      const waiting = this.#waiting.get(watcher) ?? { aggregateIds: new Set(), rounds };
      waiting.aggregateIds.add(aggregateId);
      waiting.rounds = Math.min(waiting.rounds, rounds);
      this.#waiting.set(watcher, waiting);
    }
    if (!this.#running) this.#run();
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.size > 0) {
      const round = this.#waiting;
      this.#waiting = new Map();
      const settled = await this.#caughtUp([...new Set([...round.values()].flatMap((each) => [...each.aggregateIds]))]);
      for (const [watcher, { aggregateIds, rounds }] of round) {
        watcher.touch();
        if (settled || watcher.ended || rounds >= MAX_ROUNDS) continue;
        for (const id of aggregateIds) this.add([watcher], id, rounds + 1);
      }
    }
    this.#running = false;
  }

  async #caughtUp(ids: readonly (string | undefined)[]): Promise<boolean> {
    const named = ids.filter((id) => id !== undefined);
    const only = named.length === ids.length && named.length <= MAX_AGGREGATES ? named : undefined;
    const round = new AbortController();
    const timer = setTimeout(() => round.abort(), ROUND_MS).unref();
    try {
      return (await this.host.delivery?.caughtUp(this.name, round.signal, only)) ?? true;
    } catch {
      // If the database is away, the query finds that out and says so.
      return true;
    } finally {
      clearTimeout(timer);
    }
  }
}
