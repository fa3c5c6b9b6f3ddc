import type { Sale } from "../workload/backlog.js";

/**
 * What a handler does with a sale.
 *
 * - `folded`: adds a whole batch to the totals in one statement.
 * - `each`: adds it to the totals in a statement of its own.
 * - `call`: passes it to a function, which stands for another service.
 */
export type Effect = "folded" | "each" | "call";

export type Call = (sale: Sale) => Promise<void>;

export interface Setup {
  readonly effect: Effect;
  /** Whether each shop's sales must be handled in order. */
  readonly ordered: boolean;
  readonly concurrency?: number;
  /** How many events it fetches at once. */
  readonly batch?: number;
  /** For graphile-worker: how long it lets new jobs and completions gather, at a cost in latency. */
  readonly gatherMs?: number;
  /** Publishes each sale as a timer or a delayed job, whose time has come. */
  readonly delayed?: boolean;
}

export interface Producer {
  /** Commits the sales in one transaction, and calls `beforeCommit` as the last thing in it. */
  publish(sales: readonly Sale[], beforeCommit?: () => void): Promise<void>;
  /** How many events the system has yet to finish with. */
  unfinished(): Promise<number>;
  close(): Promise<void>;
}

export interface Consumer {
  start(): Promise<void>;
  close(): Promise<void>;
}

/** A queue, behind the little that the benchmarks need of one. */
export interface System<S extends Setup = Setup> {
  /** Also installs the system's schema. */
  producer(url: string, setup: S): Promise<Producer>;
  /** Does all that it can short of taking work. */
  consumer(url: string, setup: S, call: Call): Promise<Consumer>;
}
