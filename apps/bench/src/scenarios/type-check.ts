import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { figure, overBest } from "../harness/figures.js";
import type { Scenario } from "../harness/rounds.js";
import { BENCH_FOLDER, runTool } from "../harness/workspace.js";
import { moduleSource } from "../workload/generated-model.js";

/** Inside this package, so that the model's imports resolve. */
const FOLDER = join(BENCH_FOLDER, ".data", "model");

/** Without the workspace's condition, so that it reads the built declarations, as a user's project does. */
const TSCONFIG = { extends: "@vicander/tooling/tsconfig.json", compilerOptions: { customConditions: [] } };

function secondsToCheck(aggregates: number): number {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, "tsconfig.json"), JSON.stringify(TSCONFIG));
  for (let n = 0; n < aggregates; n++) writeFileSync(join(FOLDER, `module-${n}.ts`), moduleSource(n));
  const started = performance.now();
  runTool("tsc", "--project", FOLDER);
  const seconds = (performance.now() - started) / 1000;
  rmSync(FOLDER, { recursive: true });
  return seconds;
}

export const typeCheck: Scenario = async ({ quick }) => {
  runTool("turbo", "run", "build", "--filter=@vicander/model", "--filter=@vicander/application");
  const samples = (aggregates: number) => Array.from({ length: quick ? 1 : 3 }, () => secondsToCheck(aggregates));
  const figures = [figure("tsc, 100 aggregates", "s", samples(100)), figure("tsc, 1 aggregate", "s", samples(1))];
  return { figures, ratios: { typeCheck: overBest(figures) } };
};
