import { detached } from "@vicander/runtime";
import { type Connection, ignore, logStatement, type Statement, type Values } from "./connection.js";
import {
  databaseError,
  lostWrite,
  noDrizzleTransaction,
  transactionAborted,
  transactionClosed,
  withoutSql,
} from "./database-errors.js";
import type { Database, QueryOptions, Send, SqlTransaction } from "./driver.js";
import { type NativeSession, transactionHandle } from "./drizzle-internals.js";
import { holding, holdOn, inTurn, Line } from "./holding.js";
import { runningWork } from "./running-work.js";
import { TenantSetting } from "./tenant-setting.js";

/** On the handle itself: an entry in a WeakMap would keep each transaction alive until a major collection. */
const BEHIND = Symbol("transaction");
let savepoints = 0;

export const transactionBehind = (handle: Database): OpenTransaction | undefined => Reflect.get(handle, BEHIND);

/** Puts a statement on its way. One with `parameters` may be sent by other means than `execute`. */
export type Sender = (statement: Statement, execute: () => Promise<unknown>) => Promise<unknown>;

const sendPlainly: Sender = ({ text }, execute) => {
  logStatement(text);
  return execute();
};

/** The statements and savepoints of one transaction, whoever began it: sent one at a time, and refused once it has ended. */
export class OpenTransaction implements SqlTransaction {
  /** The latest failure of a statement that was not just the echo of an earlier one. */
  failure: unknown;
  mark: string | undefined;
  readonly statements: Line = new Line();
  readonly followers: ((send: Send) => void)[] = [];
  readonly #callbacks: (() => void)[] = [];
  /** The open savepoints. One is `shared` once code outside it has written, as under `Promise.all`. */
  readonly #savepoints = new Set<{ shared: boolean }>();
  #lostWrite = false;
  #state: "open" | "closed" | "abandoned" = "open";
  #handle: Database | undefined;
  readonly #tenant: TenantSetting;

  constructor(
    readonly session: NativeSession,
    private readonly connection: Connection,
    readonly joined: boolean,
    private readonly send: Sender = sendPlainly,
  ) {
    this.#tenant = new TenantSetting(joined, (text, parameters) =>
      this.#sendNow({ text, parameters }, () => connection.query(text, parameters, true)),
    );
  }

  get handle(): Database {
    this.#handle ??= this.handleFor();
    return this.#handle;
  }

  handleFor(tenant?: string): Database {
    const handle: Database = transactionHandle(this.session, {
      run: (statement, execute) => this.run({ ...statement, tenant: tenant ?? this.#ambientTenant }, execute),
      transaction: (work) => inTurn(this, () => this.savepoint(() => work(handle))),
    });
    return Object.defineProperty(handle, BEHIND, { value: this });
  }

  /** One of drizzle's statements. */
  run<T>(statement: Statement, execute: (client: unknown) => Promise<T>): Promise<T> {
    // Refused only here, since many adapters are given a handle and never use it.
    if (!this.connection.client) return Promise.reject(noDrizzleTransaction());
    return this.#send(statement, () => execute(this.connection.client));
  }

  /** Leaves the user's own transaction with the tenant that it came with. */
  async restoreTenant(): Promise<void> {
    const tenant = this.#tenant.original;
    if (tenant !== undefined) await this.query("select", [], { tenant, onlyReads: true });
  }

  query<Row>(text: string, parameters: Values = [], options: QueryOptions = {}): Promise<Row[]> {
    const { prepare = true, onlyReads, timeoutMs, everyTenant } = options;
    const tenant = options.tenant ?? this.#ambientTenant;
    const execute = () => this.connection.query(text, parameters, prepare);
    // The caller knows what its SQL selects.
    return this.#send({ text, parameters, prepare, onlyReads, timeoutMs, tenant, everyTenant }, execute) as Promise<
      Row[]
    >;
  }

  async script(text: string): Promise<void> {
    const { connection } = this;
    await this.#send({ text }, () => connection.script?.(text) ?? connection.query(text, [], false));
  }

  afterCommit(callback: () => void): void {
    this.#callbacks.push(callback);
  }

  behindCommit(sender: (send: Send) => void): void {
    this.followers.push(sender);
  }

  /** A write from outside it is noted rather than made to wait, since `work` may be waiting for that write. */
  async savepoint<T>(work: () => Promise<T>): Promise<T> {
    const [savepoint, kept, lostBefore] = [{ shared: false }, this.#callbacks.length, this.#lostWrite];
    const { savepoint: byDriver } = this.connection;
    this.#savepoints.add(savepoint);
    try {
      return await holding(savepoint, () => (byDriver ? this.#byDriver(byDriver, work) : this.#bySql(savepoint, work)));
    } catch (error) {
      this.#callbacks.length = kept;
      this.#tenant.forget();
      // A write lost within this savepoint no longer matters, unless it came from outside this one too.
      this.#lostWrite = lostBefore || savepoint.shared;
      throw withoutSql(error);
    } finally {
      this.#savepoints.delete(savepoint);
    }
  }

  /** Refuses new statements. Those already waiting still run, unless it is `abandoned`. */
  end(state: "closed" | "abandoned"): void {
    this.#state = state;
  }

  /** Throws if rolling back a savepoint also undid a write that ran beside it. */
  checkWhole(): void {
    if (this.#lostWrite) throw lostWrite();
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

  /** For a statement that names no tenant. It may set off a trigger, which must not run as that of an earlier call. */
  get #ambientTenant(): string | undefined {
    return this.#tenant.original === undefined ? undefined : runningWork()?.tenant;
  }

  async #bySql<T>(savepoint: { shared: boolean }, work: () => Promise<T>): Promise<T> {
    const name = `savepoint vicander_${++savepoints}`;
    await this.script(name);
    try {
      const result = await work();
      await this.script(`release ${name}`);
      return result;
    } catch (error) {
      // The rollback is next in line, so no later write is undone. If it fails, the transaction cannot commit.
      this.#savepoints.delete(savepoint);
      await Promise.all([this.script(`rollback to ${name}`), this.script(`release ${name}`)]).catch(ignore);
      throw error;
    }
  }

  async #byDriver<T>(enclose: NonNullable<Connection["savepoint"]>, work: () => Promise<T>): Promise<T> {
    if (this.#state !== "open") throw transactionClosed();
    await this.statements.busy;
    let returned = false;
    return enclose(async () => {
      const result = await work().finally(() => this.statements.busy);
      returned = true;
      return result;
    }).catch((error) => Promise.reject(returned ? transactionAborted(this.failure) : error));
  }

  #send<T>(statement: Statement, execute: () => Promise<T>): Promise<T> {
    if (this.#state !== "open") return Promise.reject(transactionClosed());
    if (!statement.onlyReads) for (const savepoint of this.#savepoints) savepoint.shared ||= !holdOn(savepoint);
    return this.statements.take(async () => {
      try {
        return await this.#tenant.around(statement, () => this.#sendNow(statement, execute));
      } catch (thrown) {
        const error = databaseError(thrown);
        if (error.code === "transaction_aborted") throw transactionAborted(this.failure);
        this.failure = error;
        throw error;
      }
    });
  }

  #sendNow<T>(statement: Statement, execute: () => Promise<T>): Promise<T> {
    const unlessAbandoned = (next: () => Promise<unknown>) =>
      this.#state === "abandoned" ? Promise.reject(transactionClosed()) : next();
    // A sender gives what `execute` would.
    return unlessAbandoned(() => this.send(statement, () => unlessAbandoned(execute))) as Promise<T>;
  }
}
