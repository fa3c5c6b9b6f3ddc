import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { InfrastructureError } from "@vicander/core";

/** One entry of drizzle's `meta/_journal.json`. */
export interface JournalEntry {
  readonly idx: number;
  /** Milliseconds since 1970. It is what identifies the migration in the database. */
  readonly when: number;
  readonly tag: string;
}

export interface Migration {
  readonly entry: JournalEntry;
  readonly file: string;
  /** With no byte order mark and with LF line ends, however it was checked out. */
  readonly sql: string;
}

function invalidFolder(message: string, cause?: unknown): InfrastructureError {
  return new InfrastructureError("invalid_migration_folder", message, { cause });
}

async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw invalidFolder(`Cannot read ${path} (${error.code}). Restore it from version control.`, error);
  });
  // Windows PowerShell's `>` writes UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replaceAll("\r\n", "\n");
  } catch (error) {
    throw invalidFolder(`${path} is not UTF-8 text. Save it as UTF-8.`, error);
  }
}

async function readJson(path: string): Promise<unknown> {
  const text = await readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    const fix = /^<{7} /m.test(text) ? "It has an unresolved merge conflict." : "Restore it from version control.";
    throw invalidFolder(`${path} is not valid JSON. ${fix}`, error);
  }
}

function isEntry(entry: Partial<JournalEntry> | null): entry is JournalEntry {
  return Number.isSafeInteger(entry?.idx) && Number.isSafeInteger(entry?.when) && typeof entry?.tag === "string";
}

async function readJournal(path: string): Promise<JournalEntry[]> {
  const entries: unknown = Object(await readJson(path)).entries;
  if (!Array.isArray(entries) || !entries.every(isEntry)) {
    throw invalidFolder(`${path} is not a drizzle journal: it needs "entries", each with "idx", "when" and "tag".`);
  }
  const seen = new Map<string | number, string>();
  for (const entry of entries) {
    for (const key of ["when", "tag"] as const) {
      const other = seen.get(entry[key]);
      if (other) throw invalidFolder(`In ${path}, ${other} and ${entry.tag} have the same "${key}". Change the later.`);
      seen.set(entry[key], entry.tag);
    }
  }
  return entries;
}

/** A drizzle folder that has been read. */
export class Journal {
  private constructor(
    private readonly folder: string,
    readonly migrations: readonly Migration[],
  ) {}

  /** `undefined` if the folder has no migration yet. */
  static async read(folder: string): Promise<Journal | undefined> {
    const migrations = await readMigrations(folder);
    return migrations && new Journal(folder, migrations);
  }

  /** The snapshots beside the journal, in order, each read when it is reached. */
  async *snapshots(): AsyncGenerator<[name: string, json: unknown]> {
    const names = await readdir(join(this.folder, "meta"));
    for (const name of names.filter((each) => /^[^_.].*\.json$/.test(each)).sort()) {
      yield [name, await readJson(join(this.folder, "meta", name))];
    }
  }
}

/** The migrations of a drizzle folder, in the journal's order, or `undefined` if it has none yet. */
export async function readMigrations(folder: string): Promise<Migration[] | undefined> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException): string[] => {
    if (error.code === "ENOENT") return [];
    throw invalidFolder(`Cannot read the migrations folder ${folder} (${error.code}).`, error);
  });
  // macOS leaves `._x.sql` files in archives, and stores accented names decomposed.
  const files = names.filter((name) => /^[^.].*\.sql$/i.test(name)).map((name) => name.normalize());
  if (files.length === 0 && !names.includes("meta")) return undefined;

  const entries = await readJournal(join(folder, "meta", "_journal.json"));
  const listed = new Set(entries.map(({ tag }) => `${tag}.sql`.normalize()));
  const unlisted = files.filter((name) => !listed.has(name));
  if (unlisted.length > 0) {
    throw invalidFolder(
      `meta/_journal.json in ${folder} does not list ${unlisted.join(", ")}, which would never run. Restore the entry ` +
        "if a merge lost it. For hand-written SQL, move it into a file made by `vic gen migration --empty`.",
    );
  }
  const migrations: Migration[] = [];
  for (const entry of entries) {
    const file = `${entry.tag}.sql`;
    migrations.push({ entry, file, sql: await readText(join(folder, file)) });
  }
  return migrations;
}
