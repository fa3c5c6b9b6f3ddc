import { checkOptions, definitionError, option } from "@vicander/core/internal";
import { frameworkSteps } from "@vicander/outbox/internal";
import { type Database, migrate } from "@vicander/postgres";
import { checkIdentifier, DEFAULT_SCHEMA, driverOf } from "@vicander/postgres/internal";
import { type Casing, inProcess, onServer } from "./empty-database.js";
import { tablesSql } from "./tables-sql.js";

export interface TestDatabaseOptions {
  /** What to create beside the framework's own tables, by `table()` or by drizzle: a list, or a module's exports. */
  tables?: readonly object[] | Readonly<Record<string, unknown>>;
  /** In place of `tables`: a migrations folder to run, which creates everything. */
  migrations?: string | URL;
  /** With `tables`, the schema of the framework's own. Default: `vicander`. */
  schema?: string;
  /** As given to `drizzle()`. */
  casing?: Casing;
  /** The server to create the database on; `null` for PGlite, in memory. Default: `DATABASE_URL`, or else PGlite. */
  url?: string | null | undefined;
}

export interface TestDatabase extends AsyncDisposable {
  /** On postgres.js, or on PGlite. */
  readonly db: Database;
  /** For a client of your own, or a child process; `undefined` on PGlite. */
  readonly url: string | undefined;
  /** Drops the database, even if clients are still connected. */
  close(): Promise<void>;
}

/**
 * Creates a database that nothing else uses, with its tables, and drops it on disposal. Tests commit for real, and may
 * run in parallel. The database that `url` names is never written to.
 *
 * @example await using database = await testDatabase({ tables: [todoLists] });
 */
export async function testDatabase(options: TestDatabaseOptions = {}): Promise<TestDatabase> {
  checkOptions("testDatabase()", options, {
    tables: option.any,
    migrations: option.any,
    schema: option.any,
    casing: option.any,
    url: option.any,
  });
  const { tables, migrations, schema = DEFAULT_SCHEMA, casing, url = process.env.DATABASE_URL } = options;
  if (migrations !== undefined && (tables ?? options.schema)) {
    throw definitionError("testDatabase(): migrations create everything, so leave out tables and schema.");
  }
  checkIdentifier("A schema", schema);
  const statements = tables ? await tablesSql(tables, casing) : [];

  const config = casing ? { casing } : {};
  const empty = await (url?.trim() ? onServer(url.trim(), config) : inProcess(config));
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= empty.close());
  try {
    if (migrations !== undefined) await migrate(empty.db, { folder: migrations });
    else {
      const framework = frameworkSteps(schema).map(({ sql }) => sql);
      await driverOf(empty.db).direct.script([...statements, ...framework].join("\n;\n"));
    }
  } catch (error) {
    // The first error is the one that explains.
    await close().catch(() => {});
    throw error;
  }
  return { db: empty.db, url: empty.url, close, [Symbol.asyncDispose]: close };
}
