import { detached } from "@vicander/runtime";
import { type Connection, ignore, type Lease, type Statement } from "./connection.js";
import { databaseError, transactionAborted, transactionClosed, withoutSql } from "./database-errors.js";
import type { Database, Send, SqlTransaction } from "./driver.js";
import { type NativeSession, transactionHandle } from "./drizzle-handle.js";
import { inTurn } from "./holding.js";
import { SavepointWatch } from "./savepoint-watch.js";

export interface TransactionContext {
  readonly session: NativeSession;
  log(text: string): void;
}

/** BEGIN, not yet sent: it travels with the first statement where the driver can do that. */
interface Opening {
  readonly lease: Lease;
  readonly mode: string;
}

const transactionsByHandle = new WeakMap<object, OpenTransaction>();
let savepoints = 0;

export function transactionBehind(handle: Database): OpenTransaction | undefined {
  return transactionsByHandle.get(handle);
}

/** The statements of one transaction, sent one at a time on one connection, and refused once it has ended. */
export class OpenTransaction implements SqlTransaction {
  readonly joined: boolean;
  /** The latest failure of a statement that was not just the echo of an earlier one. */
  failure: unknown;
  readonly savepoints: SavepointWatch = new SavepointWatch();
  readonly followers: ((send: Send) => void)[] = [];
  readonly #context: TransactionContext;
  readonly #connection: Connection;
  readonly #callbacks: (() => void)[] = [];
  #opening: Opening | undefined;
  #state: "open" | "closed" | "abandoned" = "open";
  #failedToBegin = false;
  #unfinished = 0;
  #last: Promise<unknown> | undefined;
  #handle: Database | undefined;

  constructor(context: TransactionContext, connection: Connection, opening?: Opening) {
    this.#context = context;
    this.#connection = connection;
    this.#opening = opening;
    this.joined = opening === undefined;
  }

  get handle(): Database {
    if (this.#handle) return this.#handle;
    const handle: Database = transactionHandle(this.#context.session, {
      client: this.#connection.client,
      run: (text, execute, onlyReads) => {
        if (!onlyReads) this.savepoints.noteWrite();
        return this.#send(text, execute);
      },
      transaction: (work) => inTurn(this, () => this.savepoint(() => work(handle))),
    });
    transactionsByHandle.set(handle, this);
    this.#handle = handle;
    return handle;
  }

  /** Whether the server has heard of it. */
  get begun(): boolean {
    return this.#opening === undefined;
  }

  /** Settles when the statements sent so far have; `undefined` if they all have. */
  get busy(): Promise<unknown> | undefined {
    return this.#unfinished > 0 ? this.#last?.then(ignore, ignore) : undefined;
  }

  query<Row>(
    text: string,
    parameters: readonly (string | null)[] = [],
    options?: { prepare?: boolean },
  ): Promise<Row[]> {
    const statement = { text, parameters, prepare: options?.prepare ?? true };
    if (!text.startsWith("select")) this.savepoints.noteWrite();
    // The caller knows what its SQL selects.
    return this.#send(text, () => this.#connection.query(statement), statement) as Promise<Row[]>;
  }

  async script(text: string): Promise<void> {
    this.savepoints.noteWrite();
    await this.#send(text, () => this.#connection.script(text));
  }

  afterCommit(callback: () => void): void {
    this.#callbacks.push(callback);
  }

  behindCommit(sender: (send: Send) => void): void {
    this.followers.push(sender);
  }

  async savepoint<T>(work: () => Promise<T>): Promise<T> {
    const kept = this.#callbacks.length;
    try {
      return await this.savepoints.watch((rollingBack) =>
        this.#connection.savepoint ? this.#driverSavepoint(work) : this.#sqlSavepoint(work, rollingBack),
      );
    } catch (error) {
      this.#callbacks.length = kept;
      throw withoutSql(error);
    }
  }

  /** Refuses new statements. Those already waiting still run, unless it is `abandoned`. */
  end(state: "closed" | "abandoned"): void {
    this.#state = state;
  }

  /** Throws if COMMIT must not even be tried. */
  checkBegun(): void {
    if (this.#failedToBegin) throw transactionAborted(this.failure);
  }

  runCallbacks(): void {
    for (const callback of this.#callbacks) {
      try {
        detached(callback);
      } catch (error) {
        // The work is committed, and must not be reported as failed.
        process.emitWarning(error instanceof Error ? error : String(error));
      }
    }
  }

  async #sqlSavepoint<T>(work: () => Promise<T>, rollingBack: () => void): Promise<T> {
    const name = `vicander_${++savepoints}`;
    await this.script(`savepoint ${name}`);
    try {
      const result = await work();
      await this.script(`release savepoint ${name}`);
      return result;
    } catch (error) {
      rollingBack();
      // If this fails too, the transaction is lost or aborted, and cannot commit.
      await this.script(`rollback to savepoint ${name}; release savepoint ${name}`).catch(ignore);
      throw error;
    }
  }

  async #driverSavepoint<T>(work: () => Promise<T>): Promise<T> {
    if (this.#state !== "open") throw transactionClosed();
    await this.busy;
    let returned = false;
    const watched = async () => {
      const result = await work().finally(() => this.busy);
      returned = true;
      return result;
    };
    try {
      // Only called for a connection that has the method.
      return await (this.#connection as Required<Connection>).savepoint(watched);
    } catch (error) {
      throw returned ? transactionAborted(this.failure) : error;
    }
  }

  #send<T>(text: string, execute: () => Promise<T>, statement?: Statement): Promise<T> {
    if (this.#state !== "open") return Promise.reject(transactionClosed());
    const result = this.#run(this.busy, text, execute, statement);
    this.#last = result;
    return result;
  }

  async #run<T>(turn: unknown, text: string, execute: () => Promise<T>, statement?: Statement): Promise<T> {
    this.#unfinished++;
    try {
      if (turn) await turn;
      if (this.#state === "abandoned") throw transactionClosed();
      this.checkBegun();
      if (this.#opening) return await this.#runFirst(this.#opening, text, execute, statement);
      this.#context.log(text);
      return await execute();
    } catch (thrown) {
      const error = databaseError(thrown);
      if (error.code === "transaction_aborted") throw transactionAborted(this.failure);
      this.failure = error;
      throw error;
    } finally {
      this.#unfinished--;
    }
  }

  async #runFirst<T>(
    { lease, mode }: Opening,
    text: string,
    execute: () => Promise<T>,
    statement?: Statement,
  ): Promise<T> {
    this.#opening = undefined;
    this.#context.log(`begin ${mode}`);
    this.#context.log(text);
    // Until BEGIN is known to have worked, a later statement might commit on its own.
    this.#failedToBegin = true;
    if (statement && lease.beginWith) {
      const rows = await lease.beginWith(mode, statement);
      this.#failedToBegin = false;
      // With a statement, `execute` would have given the same rows.
      return rows as T;
    }
    await lease.begin(mode);
    this.#failedToBegin = false;
    if (this.#state === "abandoned") throw transactionClosed();
    return execute();
  }
}
