import type { Driver } from "./driver.js";

export interface Statement {
  readonly text: string;
  readonly parameters: readonly (string | null)[];
  readonly prepare: boolean;
}

/** Runs statements, and rejects with the driver's own errors. */
export interface Executor {
  query(statement: Statement): Promise<unknown[]>;
  script(text: string): Promise<unknown>;
}

/** One connection, given one statement at a time. Once lost, it stays lost. */
export interface Connection extends Executor {
  /** What drizzle's session for this driver takes as its client. */
  readonly client: unknown;
  /** For a driver that must be told of savepoints. It has rolled back by the time it rejects. */
  savepoint?<T>(work: () => Promise<T>): Promise<T>;
}

/** A connection taken from the pool for one transaction. */
export interface Lease extends Connection {
  begin(mode: string): Promise<unknown>;
  /** Both in one round trip. The statement must not run if the transaction did not begin. */
  beginWith?(mode: string, statement: Statement): Promise<unknown[]>;
  /** Whether it committed: the server answers COMMIT with a rollback if a statement had failed. */
  commit(): Promise<boolean>;
  /** Sends a statement behind a COMMIT that has yet to be answered. It runs on its own, and `release` waits for it. */
  readonly follow?: ((statement: Statement) => Promise<unknown>) | undefined;
  rollback(): Promise<unknown>;
  /** Makes the statement in flight end soon. */
  interrupt(): Promise<unknown>;
  /** `clean` says that no transaction is open on it. */
  release(clean: boolean): void;
}

/** All that differs between drivers. */
export interface Connector extends Executor, Pick<Driver, "kind" | "poolSize"> {
  lease(signal: AbortSignal | undefined): Promise<Lease>;
  /** Wraps the client inside the user's own drizzle transaction. */
  adopt(client: unknown): Connection;
  /** Listens once, and resolves with the function that stops it. */
  listen(channel: string, onNotify: (payload: string) => void, onLost: () => void): Promise<() => Promise<unknown>>;
}

export const ignore = (): void => {};
