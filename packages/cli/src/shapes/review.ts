import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { layoutOf } from "@vicander/postgres/internal";
import { declarationsOf, type Project } from "../config/load-config.js";
import { storedEventsOf } from "../config/stored-events.js";
import { failure } from "../failure.js";
import type { Pair } from "../generate/renames.js";
import type { Invocation } from "../invocation.js";
import { shellWord } from "../terminal/wording.js";
import { type Comparison, compareShapes } from "./compare.js";
import { readShapes, shapeFileIn, textOf, writeShapes } from "./shape-file.js";

export interface ShapeFlags {
  readonly check?: boolean;
  readonly strict?: boolean;
  readonly rename?: readonly Pair[];
  readonly allowNarrowing?: readonly string[];
}

function unreadable(narrowings: Comparison["narrowings"]): Error {
  const lines = narrowings.map(
    ({ field, problem, fix, otherwise }) => `${field} ${problem}.\n  ${fix}.\n  Or ${otherwise}.`,
  );
  const flags = new Set(narrowings.map(({ field }) => `--allow-narrowing ${shellWord(field)}`));
  return failure(
    "unreadable_change",
    `Nothing was written, because this change can make stored data unreadable.\n${lines.join("\n")}\n` +
      `If the data fits (\`vic check-data\` tells), or will once it is rewritten, run again with ${[...flags].join(" ")}`,
  );
}

function refuseNarrowings(narrowings: Comparison["narrowings"], allowed: readonly string[]): void {
  const covers = (given: string, field: string) => `${field}.`.startsWith(`${given}.`);
  const refused = narrowings.filter(({ field, uncertain }) => !uncertain && !allowed.some((it) => covers(it, field)));
  if (refused.length > 0) throw unreadable(refused);
  const idle = allowed.find((given) => !narrowings.some(({ field }) => covers(given, field)));
  if (idle !== undefined)
    throw failure("invalid_option", `--allow-narrowing ${idle} fits nothing that has narrowed. Leave it out.`);
}

/**
 * Refuses a change that can make stored data unreadable. Call what it returns once the migrations are written, to
 * record the new shapes, or under `--check` to say that they are not recorded.
 */
export async function reviewShapes(
  invocation: Invocation,
  project: Project,
  flags: ShapeFlags,
): Promise<() => Promise<void>> {
  const path = shapeFileIn(project.migrations);
  const recorded = await readShapes(path);
  const { shapes, narrowings, newForOldNodes } = compareShapes(recorded, {
    layouts: declarationsOf(project).flatMap((table) => layoutOf(table) ?? []),
    events: storedEventsOf(project),
    renames: flags.rename ?? [],
  });
  refuseNarrowings(narrowings, flags.allowNarrowing ?? []);

  return async () => {
    const isEmpty = Object.keys({ ...shapes.tables, ...shapes.events }).length === 0;
    // drizzle-kit cannot read a `meta` that has no journal.
    if (recorded ? textOf(recorded) === textOf(shapes) : isEmpty || !existsSync(join(dirname(path), "_journal.json")))
      return;
    const file = relative(invocation.cwd, path);
    if (flags.check) {
      const message = `The stored shapes are not recorded as they now are, so a later narrowing could go unseen. Run \`vic gen migration\`, and commit ${file}.`;
      if (flags.strict) throw failure("shapes_unrecorded", message);
      return recorded && invocation.note(`Warning: ${message} With --strict, this fails.`);
    }
    await writeShapes(path, shapes);
    invocation.note(`Recorded the stored shapes in ${file}. Commit it.`);
    for (const { field, problem } of narrowings)
      invocation.note(`Warning: ${field} ${problem}. Run \`vic check-data\`.`);
    if (newForOldNodes.length === 0) return;
    invocation.note(
      `Warning: nodes that are still running may fail to read what this code stores in ${newForOldNodes.join(", ")}.`,
    );
  };
}
