import { definitionError } from "@vicander/core/internal";
import { is } from "drizzle-orm";
import { PgTransaction } from "drizzle-orm/pg-core";
import { ignore, type Lease, logStatement, type Statement, type Values } from "./connection.js";
import { poolOf, unsupportedDatabase } from "./connectors.js";
import { noTransaction } from "./database-errors.js";
import { doubtsAbout } from "./doubts.js";
import type { Database, Driver, QueryOptions, SqlSession, SqlTransaction } from "./driver.js";
import { databaseHandle, intercept, kindOf, type NativeSession, sessionOf } from "./drizzle-internals.js";
import { inForeignTurn, isForeign } from "./foreign-transaction.js";
import { holding, inTurn, refuseIfHeld } from "./holding.js";
import { OpenTransaction, transactionBehind } from "./open-transaction.js";
import { keepListening } from "./pool/listening.js";
import { readOnlyServer } from "./pool/pool-errors.js";
import { TRANSACTION_MARK } from "./pool/witness.js";
import { runningWork } from "./running-work.js";
import { transact, transactWithin } from "./transacting.js";

type Work<T> = (transaction: SqlTransaction) => Promise<T>;

const IF_READ_ONLY = "select 1 where current_setting('transaction_read_only') = 'on'";

const drivers = new WeakMap<NativeSession, Driver>();

function createDriver(db: Database, session: NativeSession): Driver {
  const pool = poolOf(db, session);
  const { connector } = pool;
  const { client } = session;
  const single = connector.poolSize === 1;
  const guarded = <T>(work: Work<T>): Work<T> => (single ? (opened) => holding(client, () => work(opened)) : work);

  async function run<T>(statement: Statement, execute: (lease: Lease) => Promise<T>, options?: QueryOptions) {
    if (single) refuseIfHeld(client);
    logStatement(statement.text);
    return pool.once(statement, { ...runningWork()?.limits, ...options }, execute);
  }

  const holdsConnection = () => {
    const transaction = runningWork()?.transaction;
    return transaction instanceof OpenTransaction && !transaction.joined && transaction.session.client === client;
  };
  // An embedded database refuses such a call at once.
  if (connector.aside) intercept(session, holdsConnection, (work) => pool.nested(work));

  /** A tenant is set for a transaction, so a statement that needs one cannot run outside any. */
  const alone = <T>(work: (transaction: OpenTransaction) => Promise<T>, { onlyReads, ...limits }: QueryOptions = {}) =>
    // This driver's transactions are all of that class.
    driver.begin({ ...runningWork()?.limits, ...limits, readOnly: onlyReads === true }, work as Work<T>);

  const handleFor = (tenant: string) =>
    databaseHandle(session, {
      run: (statement, execute) =>
        tenant
          ? alone((own) => own.run({ ...statement, tenant }, execute))
          : run(statement, (lease) => execute(lease.client)),
      transaction: (work, config) =>
        alone(async (own) => {
          // It must come before the statement that sets the tenant.
          if (config && is(own.handle, PgTransaction)) await own.handle.setTransaction(config);
          return work(own.handleFor(tenant));
        }),
    });
  const handle = handleFor("");

  const direct: SqlSession = {
    handle,
    handleFor(tenant) {
      const secured = handleFor(tenant);
      drivers.set(sessionOf(secured) ?? session, driver);
      return secured;
    },
    query<Row>(text: string, parameters: Values = [], options: QueryOptions = {}) {
      if (options.tenant || options.everyTenant)
        return alone((own) => own.query<Row>(text, parameters, options), options);
      const execute = (lease: Lease) => lease.query(text, parameters, options.prepare ?? true);
      // The caller knows what its SQL selects.
      return run({ text, parameters }, execute, options) as Promise<Row[]>;
    },
    script: (text) => run({ text }, (lease) => lease.script(text)).then(ignore),
  };

  const driver: Driver = {
    kind: connector.kind,
    poolSize: connector.poolSize,
    markSql: TRANSACTION_MARK,
    direct,
    refuseIfHeld: () => refuseIfHeld(client),
    async begin(options, work) {
      if (single) refuseIfHeld(client);
      return transact(session, pool, options, guarded(work));
    },
    async join(given, work) {
      if (isForeign(given)) return inForeignTurn(given, (their) => transactWithin(session, their, guarded(work)));
      const theirs = sessionOf(given);
      if (!theirs || !is(given, PgTransaction)) throw noTransaction("Expected a drizzle transaction.");
      if (kindOf(theirs) !== kindOf(session)) {
        throw noTransaction(`The transaction is not one of this ${connector.kind} database.`);
      }
      const own = transactionBehind(given);
      if (own) return inTurn(own, () => own.savepoint(() => work(own)));
      // Savepoints that overlap would undo each other's work.
      return inTurn(theirs.client, () => transactWithin(theirs, connector.adopt(theirs.client), guarded(work)));
    },
    doubts: () => doubtsAbout(direct),
    async ping(timeoutMs) {
      const [readOnly] = await direct.query(IF_READ_ONLY, [], { share: "upkeep", timeoutMs, prepare: false });
      if (!readOnly) return;
      // After a failover only the old connections are, and with no write to fail nothing else would replace them.
      pool.doubt();
      throw readOnlyServer();
    },
    listen: (...given) => keepListening(pool, ...given),
  };
  drivers.set(session, driver).set(sessionOf(handle) ?? session, driver);
  return driver;
}

/** The driver behind a drizzle database. It connects to nothing. */
export function driverOf(db: Database): Driver {
  const session = sessionOf(db);
  if (!session) throw unsupportedDatabase(db);
  if (is(db, PgTransaction)) {
    throw definitionError(
      "Expected a drizzle database, and got a transaction. Pass the database that it was opened on.",
    );
  }
  return drivers.get(session) ?? createDriver(db, session);
}
