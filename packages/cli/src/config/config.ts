import type { Database } from "@vicander/postgres";

/**
 * What `open()` gives `vic` to work with. Each command says which part it lacks. The parts are typed by shape, so
 * that a project need not install the packages it does not use.
 */
export interface Opened {
  /** The drizzle database. */
  db: Database;
  /** From `createApp()`, and not started. */
  app?: { readonly "~host": unknown; health(): Promise<unknown> } | undefined;
  /** From `createOutbox()`, and not started. */
  outbox?: { readonly "~engine": unknown } | undefined;
  /** From `mcpServer()`. */
  mcp?:
    | {
        serveStdio(options: {
          readOnly?: boolean;
          signal?: AbortSignal;
          context?: { tenant?: string; actor?: string };
        }): Promise<void>;
      }
    | undefined;
  /** Whom `vic mcp` acts as, where `--tenant` and `--actor` do not say. */
  context?: { tenant?: string; actor?: string } | undefined;
  /** Closes the connections. It is called last, once `vic` has stopped the app, and gets five seconds. */
  close?(): unknown;
}

export interface Config {
  /**
   * Everything that migrations create, by `table()` or by drizzle: a list, or a module's exports. The tables of a
   * `mapTable()` in it are checked, and never created or altered.
   */
  tables?: readonly object[] | Readonly<Record<string, unknown>>;
  /**
   * Events, or the handlers, projections and bounded contexts that lead to them: a list, or a module's exports.
   * `vic gen migration` guards their shapes, and `vic check-data` reads the stored ones.
   */
  events?: readonly object[] | Readonly<Record<string, unknown>>;
  /** The migrations folder, relative to the config file. Default: `migrations`. */
  migrations?: string;
  /** The schema of the framework's own tables. Default: `vicander`. */
  schema?: string;
  /** As given to `drizzle()`, for columns of your own tables that are declared without a name. */
  casing?: "snake_case" | "camelCase";
  /** Connects and wires the application, without starting or migrating it. `vic gen` never calls it. */
  open?(): Opened | Promise<Opened>;
}

/**
 * Types the default export of `vicander.config.ts`.
 *
 * @example
 * export default defineConfig({
 *   tables: [orders],
 *   open() {
 *     const db = drizzle(process.env.DATABASE_URL);
 *     return { db, ...createShop(db), close: () => db.$client.end() };
 *   },
 * });
 */
export function defineConfig(config: Config): Config {
  return config;
}
