import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { startPostgres } from "@vicander/tooling/test";
import { Databases } from "./harness/databases.js";
import { BENCH_FOLDER } from "./harness/workspace.js";
import type { Options } from "./options.js";
import { figuresText, type Results } from "./report.js";
import { CATALOGUE } from "./scenarios/catalogue.js";

function versionOf(name: string): string {
  return JSON.parse(readFileSync(join(BENCH_FOLDER, "node_modules", name, "package.json"), "utf8")).version;
}

export async function run({ scenarios, rounds, quick }: Options, print: (text: string) => void): Promise<Results> {
  await using server = await startPostgres({ fsync: "on" });
  await using databases = new Databases(server.url);
  const results: Results = {
    ratios: {},
    targets: {},
    figures: {},
    environment: {
      cpu: `${availableParallelism()} × ${cpus()[0]?.model}`,
      node: process.versions.node,
      postgresql: await databases.serverVersion(),
      ...Object.fromEntries(["pg-boss", "graphile-worker", "drizzle-orm"].map((name) => [name, versionOf(name)])),
      rounds,
      quick,
    },
  };
  for (const [name, { about, target, load }] of Object.entries(CATALOGUE)) {
    if (!scenarios.includes(name)) continue;
    print(`${name}: ${about}`);
    const { figures, ratios } = await (await load())({ databases, rounds, quick });
    print(`${figuresText(figures)}\n`);
    results.figures[name] = figures;
    Object.assign(results.ratios, ratios);
    if (target) results.targets[name] = target;
  }
  return results;
}
