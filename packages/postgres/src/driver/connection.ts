import type { Driver, QueryOptions } from "./driver.js";

export type Values = readonly (string | null)[];

export interface Statement extends QueryOptions {
  readonly text: string;
  /** Only the framework's own queries show theirs. */
  readonly parameters?: Values;
}

/**
 * All that a transaction needs: one connection, which is given one statement at a time and rejects with its driver's
 * own errors. Any function from a text and its values to rows makes one, as `{ query }`.
 */
export interface Connection {
  query(text: string, parameters: Values, prepare: boolean): Promise<unknown[]>;
  /** Several statements in one text. Without it, a script can hold only one. */
  script?(text: string): Promise<unknown>;
  /** What drizzle's session for this driver takes as its client. Without it, there is no `handle`. */
  readonly client?: unknown;
  /** For a driver that must be told of savepoints. It has rolled back by the time it rejects. */
  readonly savepoint?: <T>(work: () => Promise<T>) => Promise<T>;
}

/** A connection taken from the pool for one transaction. Once lost, it stays lost. */
export interface Lease extends Connection {
  begin(mode: string): Promise<unknown>;
  /** BEGIN and a statement in one round trip. The statement must not run if the transaction did not begin. */
  beginWith?(mode: string, text: string, parameters: Values, prepare: boolean): Promise<unknown[]>;
  /** Whether it committed: the server answers COMMIT with a rollback if a statement had failed. */
  commit(): Promise<boolean>;
  /** Sends a statement behind a COMMIT that has yet to be answered. It runs on its own, and `release` waits for it. */
  readonly follow?: ((text: string, parameters: Values) => Promise<unknown>) | undefined;
  rollback(): Promise<unknown>;
  /** Makes the statement in flight end soon. */
  interrupt(): Promise<unknown>;
  /** `clean` says that no transaction is open on it. */
  release(clean: boolean): void;
}

/** All that differs between drivers. */
export interface Connector extends Required<Pick<Connection, "query" | "script">>, Pick<Driver, "kind" | "poolSize"> {
  lease(signal: AbortSignal | undefined): Promise<Lease>;
  /** Wraps the client inside the user's own drizzle transaction. */
  adopt(client: unknown): Connection;
  /** Listens once, and resolves with the function that stops it. */
  listen(channel: string, onNotify: (payload: string) => void, onLost: () => void): Promise<() => Promise<unknown>>;
}

export const ignore = (): void => {};

/** Never the parameters. To stderr, because stdout may carry a protocol. */
export function logStatement(text: string): void {
  if (process.env.SQL === "1") console.error(`[sql] ${text.replace(/[\s\p{Cc}]+/gu, " ").trim()}`);
}
