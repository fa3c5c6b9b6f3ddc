import { parseArgs } from "node:util";
import { CATALOGUE } from "./scenarios/catalogue.js";

export interface Options {
  readonly scenarios: readonly string[];
  readonly rounds: number;
  readonly quick: boolean;
  readonly json: boolean;
  readonly help: boolean;
}

const MAX_ROUNDS = 100;
const NAMES = Object.keys(CATALOGUE);

export const USAGE = `Usage: pnpm bench [scenario...] [--quick] [--rounds <n>] [--json]

  --quick       Fewer and shorter rounds
  --rounds <n>  How many rounds to count. Default: 3, or 1 with --quick
  --json        Print the results as JSON, and nothing else on standard output

Scenarios (default: all)
${NAMES.map((name) => `  ${name.padEnd(14)}  ${CATALOGUE[name]?.about}`).join("\n")}`;

/** Throws an error whose message is for the user. */
export function readOptions(args: readonly string[]): Options {
  const flag = { type: "boolean", default: false } as const;
  const { values, positionals } = parseArgs({
    // npm needs a `--` before a script's options, and pnpm passes it on.
    args: args.filter((arg) => arg !== "--"),
    allowPositionals: true,
    options: { quick: flag, json: flag, help: { ...flag, short: "h" }, rounds: { type: "string" } },
  });
  const unknown = positionals.find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new Error(`There is no scenario ${JSON.stringify(unknown)}.`);
  const rounds = Number(values.rounds ?? (values.quick ? 1 : 3));
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MAX_ROUNDS) {
    throw new Error(`--rounds must be a whole number from 1 to ${MAX_ROUNDS}.`);
  }
  return { ...values, rounds, scenarios: positionals.length > 0 ? [...new Set(positionals)] : NAMES };
}
