import { Command, InvalidArgumentError, Option } from "commander";

const SABOTAGES = ["lose", "duplicate", "reorder", "unlock"] as const;
export type Sabotage = (typeof SABOTAGES)[number];

const BROKERS = ["nats", "rabbitmq"] as const;
export type BrokerKind = (typeof BROKERS)[number];

export interface Options {
  /** Set for a run of two services. */
  readonly broker?: BrokerKind;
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
  const command = new Command("pnpm chaos")
    .description("Kills workers and the database during delivery, and audits the effects.")
    .option("--services", "run two services that a broker joins")
    .addOption(new Option("--broker <name>", "which broker joins them (default: nats)").choices(BROKERS))
    .option(
      "--events <count>",
      "the least number of events to commit (default: 50,000, or 20,000 for services)",
      between(1, 1_000_000),
    )
    .option("--faults <count>", "how many faults to inject; each round covers every kind", between(0, 1000), 27)
    .option("--seed <number>", "decides the faults, the commands and the failures", between(0, 2 ** 32), 1)
    .option("--timeout <seconds>", "when to give up", between(1, 86_400), 1800)
    .addOption(new Option("--sabotage <how>", "break a guarantee, to see the audit fail").choices(SABOTAGES))
    .option("--json", "print the report as JSON")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(
      // npm needs a "--" before a script's options, and pnpm passes it on.
      args.filter((arg) => arg !== "--"),
      { from: "user" },
    );
  const { services, ...given } = command.opts<Omit<Options, "events"> & { services?: boolean; events?: number }>();
  const broker = given.broker ?? (services ? "nats" : undefined);
  if (broker && given.sabotage === "unlock") command.error("error: --sabotage unlock is for a run without --services");
  return { ...given, events: given.events ?? (broker ? 20_000 : 50_000), ...(broker && { broker }) };
}
