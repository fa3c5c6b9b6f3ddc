import type { Command } from "commander";
import { checkData, type DataReport } from "../check-data/check-data.js";
import type { Invocation } from "../invocation.js";
import { progressBar } from "../terminal/progress-bar.js";
import { oneLine, printTable } from "../terminal/terminal.js";
import { counted } from "../terminal/wording.js";
import { JSON_OPTION, subcommand, wholeNumber } from "./declaring.js";

export function addCheckDataCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "check-data", "Read every row and stored event with today's code, and list what does not fit", [
    "check-data",
    "check-data --rules --json",
  ])
    .option("--rules", "also run each aggregate's checks and invariants")
    .option("--limit <count>", "the most findings to list for each table", wholeNumber(1, 100_000), 100)
    .option(...JSON_OPTION)
    .action(({ rules = false, limit }: { rules?: boolean; limit: number }) =>
      invocation.connected(async (connection) => {
        const bar = progressBar(invocation.stderr);
        const report = await checkData(connection, { rules, limit, onProgress: bar.show }).finally(bar.end);
        if (report.findings.length > 0) invocation.exitCode = 1;
        invocation.report(report, () => print(invocation, report));
      }),
    );
}

function print(invocation: Invocation, { tables, findings, omitted, unchecked }: DataReport): void {
  for (const { in: place, id, tenant, field, problem } of findings) {
    invocation.say(oneLine(`${place} ${id}${tenant ? ` of ${tenant}` : ""}: ${field ? `${field}: ` : ""}${problem}`));
  }
  if (omitted > 0) invocation.say(`And ${counted(omitted, "more finding")}. Raise --limit to list them.`);
  if (findings.length > 0) invocation.say("");
  const counts = tables.map(({ name, read, failed }) => [name, read, failed]);
  printTable(invocation.stdout, ["TABLE", "READ", "FAILED"], counts);
  for (const { type, count } of unchecked) {
    invocation.say(
      oneLine(`Not checked: ${counted(count, "event")} of the type ${type}. List it under \`events\` in the config.`),
    );
  }
  if (findings.length === 0) invocation.say(unchecked.length > 0 ? "The rest fits." : "Everything fits.");
}
