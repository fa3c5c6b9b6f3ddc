import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { type Config, runCli } from "@vicander/cli";
import type { Database } from "@vicander/postgres";
import { available, fromSource, throwawayDatabase } from "@vicander/tooling/test";
import { drizzle as onPglite } from "drizzle-orm/pglite";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";

export const pathTo = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export interface TestDatabase {
  db: Database;
  /** Only with a server. */
  url: string;
  rows(text: string): Promise<Record<string, unknown>[]>;
}

/** One database for the file, on a server if there is one, and emptied before each test. */
export function useDatabase(): TestDatabase {
  const database = {} as TestDatabase;
  let close: () => Promise<void>;
  beforeAll(async () => {
    if (!available.postgres) {
      const client = new PGlite();
      database.db = onPglite(client);
      database.rows = async (text) => (await client.exec(text)).at(-1)?.rows ?? [];
      close = () => client.close();
      return;
    }
    const throwaway = await throwawayDatabase();
    const client = postgres(throwaway.url, { onnotice() {}, prepare: false });
    database.url = throwaway.url;
    database.db = drizzle(client);
    database.rows = async (text) => [...(await client.unsafe(text))];
    close = () => client.end().then(throwaway[Symbol.asyncDispose]);
  });
  beforeEach(() => emptyDatabase(database));
  afterAll(() => close());
  return database;
}

export async function emptyDatabase({ rows }: TestDatabase) {
  const schemas = await rows("select nspname from pg_namespace where nspname !~ '^(pg_|information_schema)'");
  await rows(`drop schema ${schemas.map(({ nspname }) => `"${nspname}"`).join()} cascade`);
  await rows("create schema public");
}

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "vic test "));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Lets files in the folder import the packages, as an install would. */
export const linkPackages = (folder: string) => symlink(pathTo("../node_modules"), join(folder, "node_modules"), "dir");

/** Starts a command in this process. The output fills as it runs. */
export function startVic(
  args: string[],
  options: { cwd?: string; config?: Config; signal?: AbortSignal },
  isTTY = false,
) {
  const output = { stdout: "", stderr: "" };
  const to = (name: keyof typeof output) => ({ isTTY, write: (text: string) => (output[name] += text) });
  const ended = runCli(args, { ...options, stdout: to("stdout"), stderr: to("stderr") });
  return { output, ended: ended.then((code) => ({ code, ...output })) };
}

/** Starts `vic` as a process of its own. */
export function spawnVic(args: string[], cwd: string, env: Record<string, string> = {}) {
  // jiti hands the config to the loader that reads the packages' source.
  return spawnNode([pathTo("../../packages/cli/src/main.ts"), ...args], cwd, { JITI_TRY_NATIVE: "1", ...env });
}

export function spawnNode(args: string[], cwd: string, env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [...fromSource, ...args], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name].on("data", (text) => (output[name] += text));
  return { child, output, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
}

/** An empty project. Tests replace parts of `config` as a user would edit the file. */
export async function createProject(database?: TestDatabase) {
  const cwd = await temporaryFolder();
  const migrations = join(cwd, "migrations");
  const config: Config = database ? { open: () => ({ db: database.db }) } : {};
  const vic = (...args: string[]) => startVic(args, { cwd, config }).ended;
  const files = async () => (await readdir(migrations).catch(() => [])).filter((name) => name.endsWith(".sql")).sort();
  const succeed = async (...args: string[]) => {
    const result = await vic(...args);
    expect(result.code, result.stderr + result.stdout).toBe(0);
    return result;
  };
  const gen = (tables: NonNullable<Config["tables"]>, ...flags: string[]) => {
    config.tables = tables;
    return vic("gen", "migration", ...flags);
  };
  const lastSql = async () => readFile(join(migrations, `${(await files()).at(-1)}`), "utf8");
  /** Generates and migrates, checks that nothing more is owed, and returns the SQL. */
  const evolve = async (tables: NonNullable<Config["tables"]>, ...flags: string[]) => {
    config.tables = tables;
    await succeed("gen", "migration", ...flags);
    await succeed("migrate");
    await succeed("gen", "migration", "--check");
    return lastSql();
  };
  return { cwd, migrations, config, vic, succeed, gen, evolve, files, lastSql };
}
