import { quoteIdentifier } from "@vicander/postgres/internal";
import type { KeptTable } from "./draft.js";
import { inSteps } from "./markers.js";
import { sqlNameOf } from "./snapshot.js";

/**
 * Takes out of drizzle-kit's additions the indexes that can be built concurrently, which is done `late`, once backfills
 * have filled their columns. A unique index that goes must last until then, in case one of them replaces it.
 */
export function placeIndexes(
  additions: readonly string[],
  tables: readonly KeptTable[],
): { early: string[]; late: string[] } {
  const builds = new Set<string>();
  const drops = new Set<string>();
  for (const { before, after } of tables) {
    for (const name of Object.keys(after.indexes)) {
      // Under one name the old index and the new cannot both exist, and only a transaction hides the gap.
      if (Object.hasOwn(before.indexes, name) && before.indexes[name]?.isUnique) continue;
      for (const kind of ["INDEX", "UNIQUE INDEX"])
        builds.add(`CREATE ${kind} ${quoteIdentifier(name)} ON ${sqlNameOf(after)} `);
    }
    for (const { name, isUnique } of Object.values(before.indexes)) {
      if (isUnique && !Object.hasOwn(after.indexes, name)) drops.add(`DROP INDEX ${sqlNameOf({ ...after, name })};`);
    }
  }
  const built = additions.filter((statement) => [...builds].some((start) => statement.startsWith(start)));
  const reusesName = (drop: string) => {
    const name = /("[^"]*");$/.exec(drop)?.[1];
    return additions.some((statement) => statement !== drop && statement.includes(` ${name} `));
  };
  const dropped = additions.filter((statement) => built.length > 0 && drops.has(statement) && !reusesName(statement));
  return {
    early: additions.filter((statement) => !built.includes(statement) && !dropped.includes(statement)),
    late: [...built.map((statement) => inSteps("concurrently", statement)), ...dropped],
  };
}
