import type { CallContext, Json } from "@vicander/core";
import { checkOptions, type Host, option } from "@vicander/core/internal";
import { type Endpoint, type Gate, Refusal } from "@vicander/serving";
import { eventStreamResponse } from "../responses.js";
import { Changes } from "./changes.js";
import { type Asked, Watcher } from "./watcher.js";

export interface LiveOptions {
  /** How many may watch at once, over all of this API's queries. One more gets `too_many_watchers`. Default: 10,000. */
  readonly maxWatchers?: number | undefined;
  /** How long a watcher may go without being authenticated and having its query run again. Default: 30,000. */
  readonly recheckMs?: number | undefined;
  /** How often queries run again where this node is not told of commits. Default: 2,000. */
  readonly pollMs?: number | undefined;
}

/** Runs the watched query as this caller. `admitted` is shown its checked input before anything is read. */
export type Run = (
  context: CallContext,
  signal: AbortSignal,
  admitted?: (input: Asked["input"]) => void,
) => Promise<Json>;

/** However many watchers a change touches, commands still find a connection. */
const MAX_RUNNING = 4;
const LONGEST_MS = 86_400_000;
const RULES = {
  maxWatchers: option.integer(0),
  recheckMs: option.integer(50, LONGEST_MS),
  pollMs: option.integer(50, LONGEST_MS),
};

/** Clients that list JSON too, as some do for every request, get JSON. */
export function wantsStream({ method, headers }: Request): boolean {
  const accepted = headers.get("accept")?.toLowerCase() ?? "";
  return method !== "HEAD" && accepted.includes("text/event-stream") && !accepted.includes("application/json");
}

/** The watchers of one API's live queries. */
export class LiveQueries {
  readonly #changes = new Map<Endpoint, Changes>();
  readonly #queue: (() => void)[] = [];
  #running = 0;
  #closed = false;

  constructor(
    private readonly host: Host,
    private readonly gate: Gate,
    endpoints: readonly Endpoint[],
    private readonly options: LiveOptions = {},
  ) {
    checkOptions("httpApi(), in live,", options, RULES);
    for (const endpoint of endpoints) {
      if (endpoint.live) this.#changes.set(endpoint, new Changes(host, endpoint, endpoint.live));
    }
  }

  /** `undefined` if the query is not live. A first run that fails rejects, and so gets a status of its own. */
  watch(endpoint: Endpoint, request: Request, caller: CallContext, run: Run): Promise<Response> | undefined {
    const changes = this.#changes.get(endpoint);
    return changes && this.#serve(changes, endpoint.name, request, caller, run);
  }

  close(): void {
    this.#closed = true;
    for (const { watchers } of this.#changes.values()) for (const watcher of watchers) watcher.end();
  }

  async #serve(changes: Changes, query: string, request: Request, caller: CallContext, run: Run): Promise<Response> {
    const watcher = this.#open(query, changes);
    const { recheckMs = 30_000, pollMs = 2000 } = this.options;
    const { delivery, telemetry } = this.host;
    const runAs = (context: CallContext) =>
      run(context, watcher.signal, (input) => {
        watcher.asked = { input, tenant: context.tenant };
      });
    const runAgain = async () => {
      const answer = await this.gate.asCaller(request, async (context) => ({ result: await runAs(context) }));
      if ("result" in answer) return answer.result;
      throw Refusal.unauthenticated();
    };
    if (request.signal.aborted) watcher.end();
    request.signal.addEventListener("abort", () => watcher.end(), { signal: watcher.signal });
    try {
      const stream = watcher.stream(await runAs(caller), {
        run: () => this.#inTurn(() => watcher.unlessEnded(runAgain)),
        // Spread, so that watchers who came together do not keep running together.
        everyMs: Math.min(recheckMs, delivery?.hearsOthers ? recheckMs : pollMs) * (1 - Math.random() / 4),
        stalledMs: recheckMs,
        onFailure(error) {
          if (Refusal.of(error).status >= 500) telemetry.logger.error({ err: error, query }, "live query failed");
        },
      });
      changes.joined(watcher);
      return eventStreamResponse(stream);
    } catch (error) {
      watcher.end();
      throw this.#closed ? closing() : error;
    }
  }

  /** It hears of changes from before its first run, so none can fall between the two. */
  #open(query: string, changes: Changes): Watcher {
    const { maxWatchers = 10_000 } = this.options;
    const { telemetry } = this.host;
    if (this.#closed) throw closing();
    const count = [...this.#changes.values()].reduce((sum, { watchers }) => sum + watchers.size, 0);
    if (count >= maxWatchers) {
      telemetry.emit("watcher", { query, change: "refused" });
      throw new Refusal(
        503,
        "too_many_watchers",
        `This server already has its ${maxWatchers} watchers. Try again shortly.`,
      );
    }
    const watcher = new Watcher();
    changes.add(watcher);
    telemetry.emit("watcher", { query, change: "opened" });
    watcher.signal.addEventListener("abort", () => {
      changes.remove(watcher);
      telemetry.emit("watcher", { query, change: "closed" });
    });
    return watcher;
  }

  async #inTurn(work: () => Promise<Json>): Promise<Json> {
    if (this.#running < MAX_RUNNING) this.#running++;
    else await new Promise<void>((resolve) => this.#queue.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#running--;
    }
  }
}

const closing = () => new Refusal(503, "unavailable", "The server is shutting down. Try again shortly.");
