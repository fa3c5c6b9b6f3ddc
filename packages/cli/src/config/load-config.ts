import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { checkOptions, describeError, option } from "@vicander/core/internal";
import type { StoredElsewhere } from "@vicander/postgres";
import { DEFAULT_SCHEMA } from "@vicander/postgres/internal";
import { entityKind } from "drizzle-orm";
import { isPgEnum } from "drizzle-orm/pg-core";
import { failure } from "../failure.js";
import type { Config } from "./config.js";

export const CONFIG_NAMES: readonly string[] = ["ts", "mts", "js", "mjs"].map(
  (extension) => `vicander.config.${extension}`,
);

export interface Project extends Config {
  /** Absolute. */
  readonly migrations: string;
  readonly schema: string;
}

function findConfig(start: string): string {
  for (let folder = start; ; folder = dirname(folder)) {
    const found = CONFIG_NAMES.map((name) => join(folder, name)).find(existsSync);
    if (found) return found;
    if (folder === dirname(folder)) {
      throw failure(
        "config_not_found",
        `There is no vicander.config.ts in ${start} or above it. Name one with --config, or start a project with \`vic init\`.`,
      );
    }
  }
}

/** Loads the named file, or else the nearest config at or above `cwd`. */
export async function loadProject(cwd: string, named: string | undefined): Promise<Project> {
  const path = named === undefined ? findConfig(cwd) : resolve(cwd, named);
  if (!existsSync(path)) throw failure("config_not_found", `${path} does not exist. Check the path given to --config.`);
  const { createJiti } = await import("jiti");
  const exports = await createJiti(path, { tsconfigPaths: true, interopDefault: false })
    .import<{ default?: unknown }>(path)
    .catch((error: unknown) => {
      const [reason] = describeError(error).split("\nRequire stack:");
      const fix = /Cannot find (module|package)/.test(`${reason}`) ? "\nInstall it, or correct the import." : "";
      throw failure("invalid_config", `${path} could not be loaded.\n${reason}${fix}`, error);
    });
  return projectOf(exports.default, dirname(path));
}

export function projectOf(given: unknown, root: string): Project {
  if (typeof given !== "object" || given === null) {
    throw failure("invalid_config", "The config must end with `export default defineConfig({ tables, open })`.");
  }
  checkOptions("The config", given, {
    tables: option.any,
    events: option.any,
    migrations: option.any,
    schema: option.any,
    casing: option.any,
    open: option.any,
  });
  const config: Config = given;
  const {
    tables = [],
    events = [],
    migrations = "migrations",
    schema = DEFAULT_SCHEMA,
    casing,
    open = () => {},
  } = config;
  const wrong = [
    (typeof tables !== "object" || tables === null) && "`tables` must be a list of tables, or a module's exports",
    (typeof events !== "object" || events === null) && "`events` must be a list of events, handlers or contexts",
    (typeof migrations !== "string" || migrations === "") && "`migrations` must be the path of a folder",
    (typeof schema !== "string" || schema === "") && "`schema` must be the name of a PostgreSQL schema",
    ![undefined, "snake_case", "camelCase"].includes(casing) && '`casing` must be "snake_case" or "camelCase"',
    typeof open !== "function" && "`open` must be a function that returns { db, app, outbox, mcp, close }",
  ].find(Boolean);
  if (wrong) throw failure("invalid_config", `In the config, ${wrong}.`);
  return { ...config, migrations: resolve(root, migrations), schema };
}

/** The declared tables, enums, views and so on. */
export function declarationsOf({ tables }: Project): unknown[] {
  if (!tables) throw failure("invalid_config", "This command needs `tables` in the config. List your tables there.");
  // A table that went unnoticed would be dropped.
  const stray = Array.isArray(tables) ? tables.findIndex((entry) => !isDeclaration(entry)) : -1;
  if (stray >= 0) {
    throw failure(
      "invalid_config",
      `In the config, tables[${stray}] is not a drizzle table. Wrap a repository or projection in table("name", …), ` +
        "and spread a module with ...Object.values(module).",
    );
  }
  if (!Array.isArray(tables) && !Object.values(tables).some(isDeclaration)) {
    throw failure(
      "invalid_config",
      'In the config, `tables` holds no drizzle table. Give a list, or a module that exports each table("name", …).',
    );
  }
  return [...new Set(Object.values(tables))];
}

/** Set for what `mapTable()` or `customRepository()` made. */
export const ownStorageOf = (value: unknown): StoredElsewhere<string>["~own"] | undefined => Object(value)["~own"];

function isDeclaration(value: unknown): boolean {
  return (
    ownStorageOf(value) !== undefined ||
    isPgEnum(value) ||
    entityKind in Object(Object.getPrototypeOf(Object(value))?.constructor)
  );
}
