// The only file that reads what drizzle leaves out of its types. Its test fails if a release of drizzle moves any of it.
import { entityKind, type RelationalSchemaConfig, type TablesRelationalConfig } from "drizzle-orm";
import { CasingCache } from "drizzle-orm/casing";
import {
  PgDatabase,
  type PgDialect,
  type PgQueryResultHKT,
  type PgSession,
  PgTransaction,
  type PgTransactionConfig,
} from "drizzle-orm/pg-core";
import type { Statement } from "./connection.js";
import type { Database } from "./driver.js";

/** The members that the sessions of all three drivers have. */
export type NativeSession = PgSession & {
  readonly client: object;
  readonly dialect: PgDialect;
  readonly schema: RelationalSchemaConfig<TablesRelationalConfig> | undefined;
};

/** How a handle's statements and transactions are run. */
export interface Route {
  /** `execute` takes what the driver's session has as its client. */
  run<T>(statement: Statement, execute: (client: unknown) => Promise<T>): Promise<T>;
  transaction<T>(work: (handle: Database) => Promise<T>, config?: PgTransactionConfig): Promise<T>;
}

export const sessionOf = (db: unknown): NativeSession | undefined => Object(db)._?.session;

/** drizzle's own name for a class, which survives minifying. */
export const kindOf = (value: unknown): string | undefined => Object(value).constructor?.[entityKind];

/**
 * Names the columns that were declared without a name, by the database's `casing` option. The database's own cache
 * remembers only the first table of each name, so a narrower namesake in it would break the user's queries.
 */
export function casingOf(db: Database): CasingCache {
  const { convert } = Reflect.get(db, "dialect").casing;
  return Object.assign(new CasingCache(), { convert });
}

/** By shape, since an app may hold two copies of drizzle. Its message quotes the statement and its values. */
export const isDrizzleWrapper = (error: unknown): error is Error =>
  error instanceof Error && "params" in error && error.message.startsWith("Failed query:");

type Preparation = Parameters<PgSession["prepareQuery"]>;
type Execute = (client: unknown) => Promise<unknown>;

/** Has each run of a prepared query go through `around`, which chooses its client. */
function runAround<Prepared extends object>(prepared: Prepared, around: (execute: Execute) => Promise<unknown>) {
  // A copy, since V8 makes a hidden class for each object that is used as a prototype, and that keeps it alive for long.
  const on = (client: unknown) => Object.assign(Object.create(Object.getPrototypeOf(prepared)), prepared, { client });
  for (const method of ["execute", "all"]) {
    const original = Reflect.get(Object(prepared), method);
    const run = (values: unknown) => around((client) => original.call(on(client), values));
    Reflect.set(prepared, method, run);
  }
  return prepared;
}

/** The user's own session, so with its schema, casing, logger and result shapes, on another route. */
function reroute(native: NativeSession, route: Route): NativeSession {
  const prepareQuery = (...given: Preparation) => {
    const [{ sql, params }, , , , , metadata] = given;
    // Raw SQL may call a function that writes, so only the builder's selects count. It does not say which of them lock.
    const onlyReads = metadata?.type === "select" && !/ for (update|share|no key|key share)/.test(sql);
    const prepared = native.prepareQuery.apply(session, given);
    return runAround(prepared, (execute) => route.run({ text: sql, payload: params, onlyReads }, execute));
  };
  const session: NativeSession = Object.assign(Object.create(native), { transaction: route.transaction, prepareQuery });
  return session;
}

/** Has the queries and transactions of the user's own database go through `around`, whenever `applies` says so. */
export function intercept(
  native: NativeSession,
  applies: () => boolean,
  around: <T>(work: () => Promise<T>) => Promise<T>,
): void {
  const { prepareQuery, transaction } = native;
  Object.assign(native, {
    prepareQuery(this: NativeSession, ...given: Preparation) {
      const prepared = prepareQuery.apply(this, given);
      if (this !== native || !applies()) return prepared;
      return runAround(prepared, (execute) => around(() => execute(native.client)));
    },
    transaction(this: NativeSession, ...given: Parameters<PgSession["transaction"]>) {
      const begin = () => transaction.apply(this, given);
      return applies() ? around(begin) : begin();
    },
  });
}

class TransactionHandle extends PgTransaction<PgQueryResultHKT, Record<string, unknown>, TablesRelationalConfig> {
  override transaction<T>(work: (transaction: this) => Promise<T>): Promise<T> {
    return this._.session.transaction(() => work(this));
  }
}

export function transactionHandle(native: NativeSession, route: Route): Database {
  return new TransactionHandle(native.dialect, reroute(native, route), native.schema);
}

export function databaseHandle(native: NativeSession, route: Route): Database {
  const handle = new PgDatabase(native.dialect, reroute(native, route), native.schema);
  return Object.assign(handle, { $client: native.client });
}
