import { describeError } from "@vicander/core/internal";
import { failure } from "../failure.js";
import type { Snapshot } from "./snapshot.js";

interface Kit {
  generateDrizzleJson(exports: object, prevId?: string, schemas?: string[], casing?: string): unknown;
  generateMigration(before: Snapshot, after: Snapshot): Promise<string[]>;
}

async function withKit<T>(work: (kit: Kit) => T | Promise<T>): Promise<T> {
  // Loaded late, as it takes half a second. Its own types name a zod that it does not install.
  const kit = (await import("drizzle-kit/api")) as unknown as Kit;
  try {
    return await work(kit);
  } catch (error) {
    throw failure(
      "generation_failed",
      `drizzle-kit could not work out the migration, and nothing was written.\n${describeError(error, 600)}\n` +
        "Check your table declarations, and the newest snapshot with `drizzle-kit check`.",
      error,
    );
  }
}

export function snapshotOf(declarations: readonly unknown[], casing?: string): Promise<Snapshot> {
  return withKit((kit) => {
    const snapshot = kit.generateDrizzleJson({ ...declarations }, undefined, undefined, casing);
    // drizzle-kit keeps a bigint default as it is, and then cannot serialise it.
    return JSON.parse(JSON.stringify(snapshot, (_, value) => (typeof value === "bigint" ? String(value) : value)));
  });
}

/** drizzle-kit prompts if one kind of thing is both added and removed. Go through `unionOf` when that can happen. */
export function statementsBetween(before: Snapshot, after: Snapshot): Promise<string[]> {
  return withKit((kit) => kit.generateMigration(before, after));
}

/** `after`, and whatever only `before` has: one step to here only adds, and the next only removes. */
export function unionOf(before: Snapshot, after: Snapshot): Snapshot {
  const union = structuredClone(after);
  for (const kind of ["tables", "enums", "schemas", "sequences", "views", "roles", "policies"] as const) {
    Object.assign(union, { [kind]: { ...before[kind], ...union[kind] } });
  }
  for (const [key, table] of Object.entries(union.tables)) {
    const earlier = before.tables[key];
    if (!earlier || earlier === table) continue;
    table.columns = { ...earlier.columns, ...table.columns };
    table.policies = { ...earlier.policies, ...table.policies };
  }
  return union;
}
