import type { VicanderError } from "@vicander/core";
import { ignore, type Lease, type Statement } from "../connection.js";
import { databaseError, transactionClosed } from "../database-errors.js";
import { connectionLost, readOnlyServer, unanswered } from "./pool-errors.js";

const PATIENCE_MS = 10_000;
/** The server seems idle while a large statement is still on its way. This allows for a link of 100 kB a second. */
const BYTES_PER_MS = 100;
/** These can come from what a session was left with: a role, a setting, or prepared statements lost or doubled. */
const SESSION_FAULTS = new Set<unknown>(["08P01", "25006", "26000", "42501", "42P05"]);
const FITNESS = `select current_setting('transaction_read_only') = 'on' as "readOnly"`;

/** What a lease tells its pool, and asks of it. */
export interface Keeper {
  /** Whether the server has been done with this connection's statement for `ms`, or has never heard of it. */
  isForgotten?(lease: WatchedLease, ms: number): Promise<boolean>;
  /** It was given up without an answer, so the server may still hold its locks. */
  abandoned?(lease: WatchedLease, afterMs: number | undefined): void;
  /** `doubtful` says that what ended this connection may have befallen the others. */
  released?(doubtful: boolean): void;
}

const lengthOf = (value: unknown) => (typeof value === "string" || value instanceof Uint8Array ? value.length : 0);

/** A connection in use. Whatever shows it to be of no use, it ends in one way: destroyed, for the pool to replace. */
export class WatchedLease {
  readonly since: number = performance.now();
  /** Whether the last statement that was sent must be left to finish. */
  final = false;
  /** The statement in flight. */
  asked: { readonly statement: Statement; readonly at: number; fail(error: Error): void } | undefined;
  #state: "fit" | "unfit" | "doubtful" | "released" = "fit";
  #answered = false;
  #ranUsersSql = false;
  #abandonedFor: Error | undefined;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(
    readonly lease: Lease,
    private readonly keeper: Keeper,
    private readonly patienceMs: number = PATIENCE_MS,
  ) {
    if (keeper.isForgotten) this.#watchIn(patienceMs);
  }

  /** Rejects with an error that holds neither SQL nor values. */
  send<T>(statement: Statement, execute: () => PromiseLike<T>): Promise<T> {
    if (this.#state === "released") return Promise.reject(this.#abandonedFor ?? transactionClosed());
    return new Promise((resolve, reject) => {
      const { timeoutMs } = statement;
      const answer = execute();
      const timer = timeoutMs === undefined ? undefined : setTimeout(() => this.abandon(timeoutMs), timeoutMs);
      const end = () => {
        clearTimeout(timer);
        if (this.asked === asked) this.asked = undefined;
      };
      const asked = { statement, at: performance.now(), fail: (error: Error) => reject(end() ?? error) };
      this.asked = asked;
      this.#ranUsersSql ||= statement.payload !== undefined;
      this.final = statement.final === true;
      answer.then(
        (result) => {
          end();
          if (!this.#answered && this.#state !== "released") this.lease.onLost?.(() => this.#lose());
          this.#answered = true;
          resolve(result);
        },
        (thrown) => asked.fail(this.#note(databaseError(thrown))),
      );
    });
  }

  /** Whether nothing so far speaks against using it again. */
  get isTrusted(): boolean {
    return this.#state === "fit";
  }

  /** Whether it answers in time and can write. */
  async isFit(timeoutMs: number): Promise<boolean> {
    return (await this.#isReadOnly(timeoutMs)) === false;
  }

  /** A refused write is an outage, unless the user's SQL made the transaction read-only. Call it once that has ended. */
  async explain(error: unknown): Promise<unknown> {
    if (Object(error).details?.sqlState !== "25006") return error;
    // Asked only when it must be: a standby may have been promoted since.
    return !this.#ranUsersSql || (await this.#isReadOnly(this.patienceMs)) ? readOnlyServer(error) : error;
  }

  throwIfAbandoned(): void {
    if (this.#abandonedFor) throw this.#abandonedFor;
  }

  /** Gives up on the connection: the statement in flight fails at once, and so does every later one. */
  abandon(afterMs: number | undefined): void {
    if (this.#state === "released") return;
    this.#abandonedFor = unanswered(afterMs);
    // The request travels on a connection of its own, and nothing waits for it.
    if (this.asked && !this.final) this.lease.interrupt().catch(ignore);
    this.keeper.abandoned?.(this, afterMs);
    this.asked?.fail(this.#abandonedFor);
    this.release(false);
  }

  /** `clean` says that no transaction or statement is open on it. Only the first call counts. */
  release(clean: boolean): void {
    const state = this.#state;
    if (state === "released") return;
    this.#state = "released";
    clearTimeout(this.#watchdog);
    this.lease.release(clean && state === "fit");
    this.keeper.released?.(state === "doubtful");
  }

  /** Its place is freed at once, though the work that held it may go on for long. */
  #lose(): void {
    if (this.#state === "released") return;
    this.#abandonedFor = connectionLost();
    this.keeper.abandoned?.(this, undefined);
    this.release(false);
  }

  async #isReadOnly(timeoutMs: number): Promise<boolean | undefined> {
    const ask = () => this.lease.query(FITNESS, [], false);
    const rows = await this.send({ text: FITNESS, timeoutMs, final: true }, ask).catch(ignore);
    return Object(rows?.[0]).readOnly;
  }

  #note(error: VicanderError): VicanderError {
    const { sqlState } = error.details;
    if (this.#state === "released") return error;
    if (error.code === "database_unavailable" && sqlState === undefined) this.#lose();
    else if (error.code === "database_unavailable" || sqlState === "25006") this.#state = "doubtful";
    else if (this.#state === "fit" && SESSION_FAULTS.has(sqlState)) this.#state = "unfit";
    return error;
  }

  #watchIn(ms: number): void {
    this.#watchdog = setTimeout(() => this.#watch(), ms).unref();
  }

  /** A slow statement and a silent network look alike from here, so only the server can tell them apart. */
  async #watch(): Promise<void> {
    const { asked, patienceMs } = this;
    if (!asked) return this.#watchIn(patienceMs);
    const { text, payload = asked.statement.parameters ?? [] } = asked.statement;
    const bytes = payload.reduce<number>((sum, value) => sum + lengthOf(value), text.length);
    const waited = performance.now() - asked.at;
    const early = patienceMs + bytes / BYTES_PER_MS - waited;
    if (early > 0) return this.#watchIn(early + 1);
    // Set first, because the question itself may be lost.
    this.#watchIn(Math.min(waited / 2, PATIENCE_MS));
    const forgotten = await this.keeper.isForgotten?.(this, patienceMs / 2);
    if (forgotten && this.asked === asked) this.abandon(Math.round(waited));
  }
}
