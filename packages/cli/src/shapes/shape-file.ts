import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isPlainObject } from "@vicander/core/internal";
import { failure } from "../failure.js";
import type { Members } from "./shape.js";

export interface Shapes {
  readonly format: 1;
  /** By the table's name. `columns` is by the column's. */
  readonly tables: Record<string, { readonly model: string; readonly columns: Members }>;
  /** By type. One that leaves the config stays here, as its stored events do. */
  readonly events: Members;
}

/** drizzle-kit takes every file in `meta` for a snapshot of its own, unless its name starts with `_`. */
export const shapeFileIn = (migrations: string): string => join(migrations, "meta", "_shapes.json");

/** Sorted, with several lines to a field, so that git can merge the changes of two branches. */
export function textOf(shapes: Shapes): string {
  const sorted = (_: string, value: unknown) =>
    isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return `${JSON.stringify(shapes, sorted, 2)}\n`;
}

function areMembers(members: unknown): boolean {
  return isPlainObject(members) && Object.values(members).every(isShape);
}

function isShape(shape: unknown): boolean {
  const { type, item, fields = {}, values = [], renamedFrom = [] } = Object(shape);
  return (
    typeof type === "string" &&
    (!item || isShape(item)) &&
    areMembers(fields) &&
    [values, renamedFrom].every(Array.isArray)
  );
}

export async function readShapes(path: string): Promise<Shapes | undefined> {
  const damaged = (cause?: unknown) =>
    failure(
      "invalid_migration_folder",
      `${path} cannot be read as stored shapes of format 1. Restore it from version control, finish its merge, or upgrade vic.`,
      cause,
    );
  let shapes: Shapes;
  try {
    shapes = Object(JSON.parse(await readFile(path, "utf8")));
  } catch (error) {
    if (Object(error).code === "ENOENT") return undefined;
    throw damaged(error);
  }
  const { format, tables, events } = shapes;
  const hasTables = isPlainObject(tables) && Object.values(tables).every((table) => areMembers(table?.columns));
  if (format === 1 && hasTables && areMembers(events)) return shapes;
  throw damaged();
}

export async function writeShapes(path: string, shapes: Shapes): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, textOf(shapes));
    await rename(draft, path);
  } catch (error) {
    throw failure(
      "generation_failed",
      `${path} could not be written. Run \`vic gen migration\` again. ${error}`,
      error,
    );
  }
}
