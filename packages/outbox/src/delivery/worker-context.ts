import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Host } from "@vicander/core/internal";
import type { Database } from "@vicander/postgres";
import type { Settings } from "../config.js";
import { hasCode } from "../errors.js";
import { ActivityTally } from "../operations/activity.js";
import type { Tables } from "../storage/tables.js";

const RETRY_MS = 200;

/** What the parts of one worker share. */
export class WorkerContext {
  readonly id: string = randomUUID();
  readonly activity: ActivityTally = new ActivityTally();
  /** How many messages each inbox has stored since the last heartbeat. */
  readonly received: Map<string, number> = new Map();
  /** The tokens of the leases to renew. */
  readonly tokens: Set<string> = new Set();
  /** Tokens of requests whose answer was lost, and which may have leased something. */
  readonly tokensInDoubt: Set<string> = new Set();
  /** Hear of each failure of the outbox's own statements. */
  readonly troubleListeners: Set<(error: unknown) => void> = new Set();
  /** How many clients watch live queries on this node. */
  watchers = 0;
  /** Whether new work may be taken. */
  active = false;
  /** Counts the steps that changed something, so that a drain can tell when nothing does. */
  progress = 0;
  /** When it last found that leases could not be renewed. */
  lastOutageAt: number = Number.NEGATIVE_INFINITY;
  #lastTroubleAt = Number.NEGATIVE_INFINITY;
  #troubled = false;

  constructor(
    readonly host: Host<Database>,
    readonly tables: Tables,
    readonly settings: Settings,
  ) {
    host.telemetry.on("received", ({ inbox, outcome }) => {
      if (outcome === "stored") this.received.set(inbox, (this.received.get(inbox) ?? 0) + 1);
    });
    host.telemetry.on("watcher", ({ change }) => {
      this.watchers += { opened: 1, closed: -1, refused: 0 }[change];
    });
  }

  /** Logs the first failure of an outage, and not the thousand that follow it. */
  trouble(error: unknown): void {
    this.#lastTroubleAt = performance.now();
    if (hasCode(error, "database_unavailable")) this.lastOutageAt = performance.now();
    if (!this.#troubled) this.host.telemetry.logger.warn({ err: error }, "outbox unavailable");
    this.#troubled = true;
    for (const listener of this.troubleListeners) listener(error);
  }

  /** Called after each poll that worked. One that closely follows a failure proves little. */
  recovered(): void {
    if (!this.#troubled || performance.now() - this.#lastTroubleAt < this.settings.pollIntervalMs) return;
    this.#troubled = false;
    this.host.telemetry.logger.info({}, "outbox recovered");
  }

  /** Repeats a statement that records an outcome until it works, or the worker stops. */
  async persist<T>(statement: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await statement();
      } catch (error) {
        this.trouble(error);
        if (!this.active) throw error;
      }
      await pause(RETRY_MS);
    }
  }
}
