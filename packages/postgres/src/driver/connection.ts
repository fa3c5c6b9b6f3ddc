import type { Driver, QueryOptions } from "./driver.js";

export type Values = readonly (string | null)[];

export interface Statement extends QueryOptions {
  readonly text: string;
  /** Only the framework's own queries show theirs. */
  readonly parameters?: Values;
  /** The values of any other statement, for their size. */
  readonly payload?: readonly unknown[];
  /** It is never cancelled. A cancelled COMMIT stops waiting for a standby, and still succeeds. */
  readonly final?: boolean;
}

/**
 * All that a transaction needs: one connection, which is given one statement at a time and rejects with its driver's
 * own errors. Any function from a text and its values to rows makes one, as `{ query }`.
 */
export interface Connection {
  query(text: string, parameters: Values, prepare: boolean): Promise<unknown[]>;
  /** Several statements in one text. Without it, a script can hold only one. */
  script?(text: string): Promise<unknown>;
  /** What drizzle's session for this driver takes as its client. Without it, `handle` refuses every statement. */
  readonly client?: unknown;
  /** For a driver that must be told of savepoints. It has rolled back by the time it rejects. */
  readonly savepoint?: <T>(work: () => Promise<T>) => Promise<T>;
}

/** A connection taken from the pool for one transaction or statement. Once lost, it stays lost. */
export interface Lease extends Connection {
  script(text: string): Promise<unknown>;
  /** The process id that the server announced. It may be unknown until a statement has been sent. */
  pid(): number | undefined;
  /** Called at most once, after a statement has been answered. */
  onLost?(listener: () => void): void;
  begin(mode: string): Promise<unknown>;
  /** BEGIN and a statement in one round trip. The statement must not run if the transaction did not begin. */
  beginWith?(mode: string, text: string, parameters: Values, prepare: boolean): Promise<unknown[]>;
  /** Whether it committed: the server answers COMMIT with a rollback if a statement had failed. */
  commit(): Promise<boolean>;
  /** Sends a statement behind a COMMIT that has yet to be answered. It runs on its own. */
  readonly follow?: ((text: string, parameters: Values) => Promise<unknown>) | undefined;
  rollback(): Promise<unknown>;
  /** Makes the statement in flight end soon. */
  interrupt(): Promise<unknown>;
  /** Unless it is `clean`, it is destroyed, without a word to the server. */
  release(clean: boolean): void;
}

/** Connections with the pool's settings, outside it. Those that are idle soon close, and keep no process alive. */
export interface Aside extends Pick<Connector, "lease"> {
  close(): void;
}

export interface AsideEvents {
  onNotify(payload: string): void;
  onLost(): void;
}

/** All that differs between drivers. */
export interface Connector extends Pick<Driver, "kind" | "poolSize"> {
  /** The client's own limit on waiting for a connection. */
  readonly waitLimitMs?: number | undefined;
  /** How many open connections nobody is using. */
  idle(): number;
  /** How many connections could be had without waiting for one to be released. */
  room(): number;
  lease(signal: AbortSignal | undefined, forTransaction: boolean): Promise<Lease>;
  /** For a server. */
  readonly aside?: (size: number, events?: AsideEvents) => Promise<Aside>;
  /** Wraps the client inside the user's own drizzle transaction. */
  adopt(client: unknown): Connection;
  /** For a database in this process. It resolves with the function that stops listening. */
  readonly listen?: (channel: string, onNotify: (payload: string) => void) => Promise<() => Promise<unknown>>;
}

export const ignore = (): void => {};

/** Never the parameters. To stderr, because stdout may carry a protocol. */
export function logStatement(text: string): void {
  if (process.env.SQL === "1") console.error(`[sql] ${text.replace(/[\s\p{Cc}]+/gu, " ").trim()}`);
}
