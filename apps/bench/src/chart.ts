import { readFileSync, writeFileSync } from "node:fs";
import { ratiosChart } from "./charts/ratios.js";
import { refuse } from "./harness/workspace.js";

const USAGE = `Usage: pnpm bench:chart <results.json> [<chart.svg>]

Draws what \`pnpm bench --json\` printed. The chart goes to docs/images/ratios.svg by default.`;

const [from, to = "docs/images/ratios.svg"] = process.argv.slice(2).filter((arg) => arg !== "--");
if (!from || from.startsWith("-")) refuse(USAGE);
try {
  const results = JSON.parse(readFileSync(from, "utf8"));
  if (!results?.ratios || !results.targets) throw new Error(`${from} holds no ratios and targets.`);
  writeFileSync(to, ratiosChart(results));
} catch (error) {
  refuse(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
}
