import { once } from "node:events";
import type { Command } from "commander";
import { partOf } from "../config/open.js";
import type { Invocation } from "../invocation.js";
import { subcommand, wholeNumber } from "./declaring.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function addWorkerCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "worker", "Deliver events to handlers and projections, until SIGINT or SIGTERM", [
    "worker",
    "worker --once",
  ])
    .option("--once", "deliver what is due, then exit")
    .option(
      "--stop-timeout <seconds>",
      "how long running deliveries get to finish (default: 10)",
      wholeNumber(0, 86_400),
    )
    .action((flags: { once?: boolean; stopTimeout?: number }) =>
      invocation.connected(async (connection) => {
        const worker = connection.app ?? partOf(connection, "outbox");
        const signal = invocation.stopSignal();
        const stopped = signal.aborted ? Promise.resolve() : once(signal, "abort");
        // Listening for a signal does not keep Node running, and an idle outbox need not either.
        const keepAlive = setInterval(() => {}, LONGEST_TIMER_MS);
        const deliver = async () => {
          if (flags.once) return worker.drain();
          await worker.start();
          invocation.note("Delivering events. Press Ctrl+C to stop.");
          await stopped;
        };
        await Promise.race([deliver(), stopped]).finally(() => clearInterval(keepAlive));
        await worker.stop(flags.stopTimeout === undefined ? {} : { timeoutMs: flags.stopTimeout * 1000 });
        invocation.note(signal.aborted ? "Stopped." : "Nothing more is due.");
      }),
    );
}
