import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { prepare, refuse } from "./harness/workspace.js";
import { number } from "./report.js";
import { plot } from "./soak/plot.js";
import { judge } from "./soak/verdicts.js";

const USAGE = `Usage: pnpm soak [--minutes <n>] [--samples <file>] [--plot <file>]

Sends commands at a steady rate with retention on. Fails unless each had its effects, and memory, tables, the backlog
and latency level off.

  --minutes <n>     From 1 to 1440. Default: 30. In a short run, vacuum has no time to level the tables off
  --samples <file>  Default: apps/bench/.data/soak.json
  --plot <file>     Default: docs/images/soak.svg`;

function readOptions() {
  const text = (value: string) => ({ type: "string", default: value }) as const;
  try {
    const { values } = parseArgs({
      args: process.argv.slice(2).filter((arg) => arg !== "--"),
      options: {
        minutes: text("30"),
        samples: text("apps/bench/.data/soak.json"),
        plot: text("docs/images/soak.svg"),
        help: { type: "boolean", short: "h" },
      },
    });
    const minutes = Number(values.minutes);
    if (!(minutes >= 1 && minutes <= 1440)) throw new Error("--minutes must be a number from 1 to 1440.");
    return { ...values, minutes };
  } catch (error) {
    return refuse(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit();
}
for (const file of [options.samples, options.plot]) mkdirSync(dirname(file), { recursive: true });
prepare();

const { soak } = await import("./soak/run.js");
const soaked = await soak(options.minutes, ({ minute, gauges }) => {
  const { workerResident, backlog, latencyP99 } = gauges;
  console.log(
    `${minute.toFixed(2)} min: worker ${number(workerResident)} MB, backlog ${backlog}, p99 ${number(latencyP99)} ms`,
  );
});
const { commands, commandsPerSecond, keepMs, faults, samples } = soaked;
const verdicts = judge(samples);
writeFileSync(options.samples, `${JSON.stringify({ ...soaked, verdicts }, null, 2)}\n`);
writeFileSync(
  options.plot,
  plot(`${commandsPerSecond} commands a second, with a retention of ${number(keepMs / 1000)} s`, samples),
);

console.log("\nThe middle third, and the last");
for (const { name, middle, last, level } of verdicts) {
  const values = [middle, last].map((value) => number(value).padStart(10)).join("");
  console.log(`  ${name.padEnd(34)}${values}  ${level ? "level" : "STILL RISING"}`);
}
console.log(`\n${faults.join("\n") || `Each of ${commands} commands had its effects, once.`}`);
if (faults.length > 0 || verdicts.some(({ level }) => !level)) process.exitCode = 1;
