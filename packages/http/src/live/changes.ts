import type { AnyEventType, Uses } from "@vicander/core";
import { type Host, SealedEvent, type StoredEvent } from "@vicander/core/internal";
import type { Endpoint } from "@vicander/serving";
import type { Live } from "@vicander/serving/public";
import { ProjectionWait } from "./projection-wait.js";
import type { Asked, Watcher } from "./watcher.js";

/** By their tables, since the app may leave their delivery to other nodes. */
function projectionsIn(uses: Uses = {}): string[] {
  return Object.values(uses).flatMap(({ "~binding": { stored, uses } }) =>
    stored?.kind === "readModel" ? [stored.name] : projectionsIn(uses),
  );
}

/** Tells the watchers of one query when its result may have changed. */
export class Changes {
  readonly watchers: Set<Watcher> = new Set();
  readonly #types: ReadonlyMap<string, AnyEventType>;
  readonly #projections: readonly ProjectionWait[];
  #unwatch: (() => void) | undefined;

  constructor(
    private readonly host: Host,
    private readonly endpoint: Endpoint,
    private readonly live: Live,
  ) {
    this.#types = new Map(live.on.map((type) => [type.type, type]));
    const names = new Set(projectionsIn({ use: endpoint.use }));
    this.#projections = Array.from(names, (name) => new ProjectionWait(host, name));
  }

  /** It listens for commits only while someone watches. */
  add(watcher: Watcher): void {
    if (this.watchers.size === 0) this.#unwatch = this.host.delivery?.watch(this);
    this.watchers.add(watcher);
  }

  remove(watcher: Watcher): void {
    this.watchers.delete(watcher);
    if (this.watchers.size === 0) this.#unwatch?.();
  }

  wants(type: string): boolean {
    return this.#types.has(type);
  }

  committed(events: readonly StoredEvent[]): void {
    const judged = events.map((event) => ({ aggregateId: event.aggregateId, concerns: this.#judgeOf(event) }));
    // Watchers far outnumber events, so each is fetched from memory once.
    for (const watcher of this.watchers) {
      const { asked } = watcher;
      if (!asked) continue;
      for (const { aggregateId, concerns } of judged) if (concerns(asked)) this.#touch([watcher], aggregateId);
    }
  }

  missed(type?: string): void {
    if (type === undefined || this.wants(type)) this.#touch([...this.watchers]);
  }

  /** A projection may not yet have applied what committed before the watcher came. */
  joined(watcher: Watcher): void {
    for (const projection of this.#projections) projection.add([watcher], undefined);
  }

  #touch(watchers: readonly Watcher[], aggregateId?: string): void {
    for (const watcher of watchers) watcher.touch();
    for (const projection of this.#projections) projection.add(watchers, aggregateId);
  }

  #judgeOf(stored: StoredEvent): (asked: Asked) => boolean {
    const { live, host, endpoint } = this;
    const type = this.#types.get(stored.type);
    const isShared = host.store?.definitions.some(({ name, tenant }) => name === stored.aggregateType && !tenant);
    const owner = isShared ? undefined : stored.context.tenant;
    let event: ReturnType<typeof SealedEvent.fromStored> | undefined;
    let hasFailed = false;
    return ({ tenant = owner, input }) => {
      if (owner && tenant !== owner) return false;
      if (!live.when || !type || hasFailed) return true;
      try {
        event ??= SealedEvent.fromStored(type, stored);
        return live.when(event, input);
      } catch (error) {
        // To run the query once too often does no harm.
        host.telemetry.logger.warn({ err: error, query: endpoint.name }, "a live query could not judge an event");
        hasFailed = true;
        return true;
      }
    };
  }
}
