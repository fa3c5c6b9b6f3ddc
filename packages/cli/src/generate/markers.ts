import { failure } from "../failure.js";

// What a snapshot cannot hold is kept in a comment of the migration that brought it about. It then goes wherever
// that file goes, and stock drizzle-kit leaves it alone. These lines are a stored format.
interface Markers {
  "framework-schema": { schema: string; version: number };
  identity: { table: string; parts: string[] };
}

export function marker<Kind extends keyof Markers>(kind: Kind, value: Markers[Kind]): string {
  return `-- vicander:${kind} ${JSON.stringify(value)}`;
}

/** Has `vic migrate` run a statement in steps that keep nobody waiting. To any other tool it is a comment. */
export function inSteps(how: "concurrently" | "in-batches" | "validate-first", statement: string): string {
  return `-- vicander:${how}\n${statement}`;
}

/** Oldest first. */
export function markersIn<Kind extends keyof Markers>(
  migrations: readonly { file: string; sql: string }[],
  kind: Kind,
): Markers[Kind][] {
  return migrations.flatMap(({ file, sql }) =>
    [...sql.matchAll(new RegExp(`^\\s*-- vicander:${kind} (.*)$`, "gm"))].map(([line, json = ""]) => {
      try {
        return JSON.parse(json);
      } catch {
        throw failure("invalid_migration_folder", `In ${file}, this line is damaged: ${line.trim()}\nRestore it.`);
      }
    }),
  );
}
