import { AsyncLocalStorage } from "node:async_hooks";
import type { TransactionOptions } from "@vicander/core/internal";
import type { Driver, Series, SqlSession, SqlTransaction } from "@vicander/postgres/internal";
import { namesIn } from "../schema/functions/revision.js";
import type { Names } from "../schema/functions/routine.js";

/** How long the outbox's own short transactions may stall, should their process freeze while it holds locks. */
const STALL_MS = 10_000;
/** However short a lease is, a busy database needs this long to answer. */
const LEAST = { patienceMs: 250, timeoutMs: 5000 };

/** Where the outbox's tables are, and the ways to reach them. */
export class Tables {
  /** The quoted schema. */
  readonly s: string;
  readonly fn: Names["fn"];
  /** For the short statements that keep delivery going. They wait behind nothing, and notice a silent network within a lease. */
  readonly upkeep: TransactionOptions;
  /** The limits that the caller of an operator's request has set, as the dashboard does for a page. */
  readonly callersLimits: AsyncLocalStorage<TransactionOptions> = new AsyncLocalStorage();
  /** By the name of a tenant-scoped aggregate or projection. Registration finds out. */
  readonly defaultTenants: Map<string, string> = new Map();
  /** Whether a statement sent alone runs at READ COMMITTED, and any text can be stored. Registration finds out. */
  server: { readCommitted: boolean; utf8: boolean } = { readCommitted: false, utf8: false };

  constructor(
    readonly driver: Driver,
    readonly schema: string,
    leaseMs: number,
  ) {
    ({ s: this.s, fn: this.fn } = namesIn(schema));
    const patienceMs = Math.max(leaseMs / 3, LEAST.patienceMs);
    // An embedded database has no network, and its one connection may be a handler's for long.
    const timeoutMs = driver.kind === "pglite" ? undefined : Math.max(leaseMs, LEAST.timeoutMs);
    this.upkeep = { share: "upkeep", patienceMs, timeoutMs };
  }

  /** Outside any transaction, within these limits or else the caller's. */
  direct(limits: TransactionOptions | undefined = this.callersLimits.getStore()): SqlSession {
    const { direct } = this.driver;
    return {
      ...direct,
      query: (text, parameters, options) => direct.query(text, parameters, { ...limits, ...options }),
    };
  }

  /** An expression that has the server end the transaction if its client says nothing for this long. */
  stallLimit(ms: number): string {
    // PGlite would end itself, and has no other client to protect.
    const limit = this.driver.kind === "pglite" ? 0 : Math.min(ms, 2 ** 31 - 1);
    return `set_config('idle_in_transaction_session_timeout', '${limit}', true)`;
  }

  /** A transaction that is planned for index lookups, whatever the statistics say of a queue. */
  transaction<T>(work: (transaction: SqlTransaction) => Promise<T>, options?: TransactionOptions): Promise<T> {
    return this.driver.begin({ ...this.callersLimits.getStore(), ...options }, async (transaction) => {
      await transaction.query(
        `select ${this.stallLimit(STALL_MS)}, set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`,
      );
      return work(transaction);
    });
  }

  /** The transaction of a handler. */
  deliver<T>(signal: AbortSignal, work: (transaction: SqlTransaction) => Promise<T>, series?: Series): Promise<T> {
    return this.driver.begin({ share: "deliveries", patienceMs: this.upkeep.patienceMs, signal, series }, work);
  }

  /** One statement of upkeep at READ COMMITTED, in one round trip where the server's default allows it. */
  statement<Row>(text: string, parameters: readonly (string | null)[]): Promise<Row[]> {
    if (this.server.readCommitted) return this.driver.direct.query(text, parameters, this.upkeep);
    return this.transaction((transaction) => transaction.query(text, parameters), this.upkeep);
  }

  /** The rows of an occasional query, as JSON, which every driver reads alike. It is planned afresh each time. */
  async read<Row>(
    select: string,
    parameters: readonly (string | null)[] = [],
    session: SqlSession = this.direct(),
  ): Promise<Row[]> {
    const text = `select to_json(found)::text as json from (${select}) found`;
    const rows = await session.query<{ json: string }>(text, parameters, { prepare: false });
    return rows.map(({ json }) => JSON.parse(json));
  }

  /** As `read`, for a query with many subqueries, which the server would spend seconds compiling and not run faster. */
  async report<Row>(
    select: string,
    parameters: readonly (string | null)[] = [],
    session: SqlSession = this.driver.direct,
  ): Promise<Row[]> {
    if (session === this.driver.direct) {
      const options = { ...this.callersLimits.getStore(), readOnly: true };
      return this.driver.begin(options, (transaction) => this.report(select, parameters, transaction));
    }
    await session.query("select set_config('jit', 'off', true)");
    return this.read(select, parameters, session);
  }
}

/** The SQL that writes a timestamp as an `Instant`. */
export const instantOf = (column: string): string =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`;

/** The SQL for the identifier of one of the outbox's tables. */
export const regclassOf = ({ s }: Tables, table: string): string => `'${s.replaceAll("'", "''")}.${table}'::regclass`;

/** An array parameter, of numbers or UUIDs. */
export const arrayOf = (values: readonly (number | string)[]): string => `{${values.join(",")}}`;

/** The SQL for a `text[]` that was sent as JSON. */
export const textsIn = (parameter: string): string =>
  `array(select jsonb_array_elements_text(${parameter}::text::jsonb))`;
