import { Command, InvalidArgumentError, Option } from "commander";

const SABOTAGES = ["lose", "duplicate", "reorder", "unlock"] as const;
export type Sabotage = (typeof SABOTAGES)[number];

export interface Options {
  readonly events: number;
  readonly faults: number;
  readonly seed: number;
  /** In seconds. */
  readonly timeout: number;
  readonly sabotage?: Sabotage;
  readonly json?: boolean;
}

const between = (min: number, max: number) => (text: string) => {
  const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

/** Exits with 0 after `--help`, and with 2 after a mistake. */
export function readOptions(args: readonly string[]): Options {
  return new Command("pnpm chaos")
    .description("Kills workers and the database during delivery, and audits the effects.")
    .option("--events <count>", "the least number of events to commit", between(1, 1_000_000), 50_000)
    .option("--faults <count>", "how many faults to inject; every nine cover each kind", between(0, 1000), 27)
    .option("--seed <number>", "decides the faults, the commands and the failures", between(0, 2 ** 32), 1)
    .option("--timeout <seconds>", "when to give up", between(1, 86_400), 1800)
    .addOption(new Option("--sabotage <how>", "break a guarantee, to see the audit fail").choices(SABOTAGES))
    .option("--json", "print the report as JSON")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(
      // npm needs a "--" before a script's options, and pnpm passes it on.
      args.filter((arg) => arg !== "--"),
      { from: "user" },
    )
    .opts<Options>();
}
