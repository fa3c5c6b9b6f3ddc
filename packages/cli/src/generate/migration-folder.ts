import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Journal } from "@vicander/postgres/internal";
import { failure } from "../failure.js";
import { snapshotOf } from "./drizzle-kit.js";
import type { Snapshot } from "./snapshot.js";

const NO_SNAPSHOT = "00000000-0000-0000-0000-000000000000";
const MAX_NAME_LENGTH = 50;

export interface MigrationFolder {
  readonly path: string;
  readonly migrations: Journal["migrations"];
  /** The tables as the last migration leaves them. */
  readonly snapshot: Snapshot;
  /** The number that the next file's name starts with. */
  readonly next: number;
}

export interface NewMigration {
  readonly name: string;
  readonly sql: string;
  readonly snapshot: Snapshot;
}

export const prefixOf = (number: number): string => String(number).padStart(4, "0");

export async function readMigrationFolder(path: string): Promise<MigrationFolder> {
  const journal = await Journal.read(path);
  const migrations = journal?.migrations ?? [];
  const tags = migrations.map(({ entry }) => entry.tag);
  const numberOf = (name: string | undefined) => Number.parseInt(name ?? "", 10);

  // Both branches wrote a snapshot of the same name, so after their merge it describes only one of them.
  const byNumber = new Map<number, string>();
  for (const tag of tags.filter((each) => Number.isFinite(numberOf(each)))) {
    const twin = byNumber.get(numberOf(tag));
    if (twin) throw invalid(twoBranches(`${twin}.sql and ${tag}.sql have the same number`) + BOTH_DEPLOYED);
    byNumber.set(numberOf(tag), tag);
  }

  let snapshot: Snapshot = { ...(await snapshotOf([])), id: NO_SNAPSHOT };
  const children = new Map<string, string>();
  let last: string | undefined;
  for await (const [name, json] of journal?.snapshots() ?? []) {
    last = name;
    snapshot = Object(json);
    const sibling = children.get(snapshot.prevId);
    if (snapshot.version !== "7" || !snapshot.tables || !snapshot.enums) {
      throw invalid(`meta/${name} is not a snapshot of version 7. Restore it, or upgrade it with \`drizzle-kit up\`.`);
    }
    if (sibling) throw invalid(twoBranches(`meta/${sibling} and meta/${name} were generated from the same state`));
    children.set(snapshot.prevId, name);
  }
  // Otherwise the difference would be taken from the wrong state.
  const numbers = tags.map(numberOf).filter(Number.isFinite);
  const newest = Math.max(-1, ...numbers);
  if (numbers.length > 0 && !(numberOf(last) >= newest)) {
    throw invalid(`meta/${prefixOf(newest)}_snapshot.json is missing. Restore it from version control.`);
  }
  if (numberOf(last) > newest) {
    throw invalid(`meta/${last} belongs to no migration. Delete it, or restore its journal entry.`);
  }
  return { path, migrations, snapshot, next: newest + 1 };
}

const invalid = (message: string): Error => failure("invalid_migration_folder", message);

const twoBranches = (finding: string): string =>
  `${finding}, probably from work on two branches. Delete the migration that has not been deployed, with its ` +
  "journal entry, keep the other's snapshot, and generate it again.";

const BOTH_DEPLOYED =
  "\nIf both have been deployed, take the number off the name and the journal's tag of one. Then generate, and " +
  "delete from the new file any statement that repeats theirs.";

/** A name that is safe in a path on every system. */
export function slugOf(name: string): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .replace(/\.sql$/, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("_")].slice(0, MAX_NAME_LENGTH).join("").replace(/_$/, "");
}

/** Adds migrations to the folder, all or none, and returns their paths. It changes no file but the journal. */
export async function writeMigrations(folder: MigrationFolder, additions: readonly NewMigration[]): Promise<string[]> {
  const meta = join(folder.path, "meta");
  const entries = folder.migrations.map(({ entry }) => entry);
  const created: string[] = [];
  const create = async (path: string, text: string) => {
    await writeFile(path, text, { flag: "wx" });
    created.push(path);
  };
  try {
    await mkdir(meta, { recursive: true });
    let prevId = folder.snapshot.id;
    for (const [offset, { name, sql, snapshot }] of additions.entries()) {
      const prefix = prefixOf(folder.next + offset);
      const tag = `${prefix}_${slugOf(name)}`;
      const id = randomUUID();
      // The snapshot goes first: its name does not vary, so the second of two racing runs stops here.
      await create(join(meta, `${prefix}_snapshot.json`), asJson({ ...snapshot, id, prevId }));
      await create(join(folder.path, `${tag}.sql`), `${sql.trimEnd()}\n`);
      // Drizzle's own migrator skips an entry that is not newer than all before it, whatever this machine's clock says.
      const when = Math.max(Date.now(), ...entries.map((entry) => entry.when + 1));
      const entry = { idx: (entries.at(-1)?.idx ?? -1) + 1, version: "7", when, tag, breakpoints: true };
      entries.push(entry);
      prevId = id;
    }
    const draft = join(meta, `_journal.${prevId}.tmp`);
    await create(draft, asJson({ version: "7", dialect: "postgresql", entries }));
    await rename(draft, join(meta, "_journal.json"));
  } catch (error) {
    await Promise.all(created.map((path) => rm(path, { force: true })));
    throw failure("generation_failed", `The migration could not be written, and nothing was kept. ${error}`, error);
  }
  return created.filter((path) => path.endsWith(".sql"));
}

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
