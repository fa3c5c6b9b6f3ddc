import type { Command } from "commander";
import { partOf } from "../config/open.js";
import { missingPeer } from "../config/optional-peer.js";
import { failure } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { counted } from "../terminal/wording.js";
import { JSON_OPTION, subcommand } from "./declaring.js";

interface Flags {
  tenant?: string;
  dropUnfinished?: boolean;
}

interface ErasedHistory {
  readonly deliveries: number;
  readonly timers: number;
  readonly unattributedResults: number;
}

const DROP_OPTION = ["--drop-unfinished", "give up the deliveries that handlers have yet to finish"] as const;
const YES_OPTION = ["--yes", "confirm that it cannot be undone"] as const;

export function addEraseCommands(program: Command, invocation: Invocation): void {
  const erase = subcommand(program, "erase", "Delete an aggregate's history, or a whole tenant, for good", [
    "erase tenant acme --yes",
  ]);

  subcommand(erase, "events", "Delete one aggregate's events, and what holds copies of them", [
    "erase events Customer 42 --yes",
  ])
    .argument("<aggregate-type>")
    .argument("<aggregate-id>")
    .option("--tenant <tenant>", "whose it is; required for a tenant-scoped aggregate")
    .option(...DROP_OPTION)
    .requiredOption(...YES_OPTION)
    .option(...JSON_OPTION)
    .action((aggregateType: string, aggregateId: string, { tenant, dropUnfinished }: Flags) =>
      invocation.withOutbox((outbox) =>
        erasing(
          invocation,
          (signal) => outbox.erase({ aggregateType, aggregateId, tenant, dropUnfinished, signal }),
          ({ events, results }) => [counted(events, "event"), counted(results, "stored result")],
        ),
      ),
    );

  subcommand(erase, "tenant", "Delete a tenant's events, rows and idempotency keys", ["erase tenant acme --yes"])
    .argument("<tenant>")
    .option(...DROP_OPTION)
    .requiredOption(...YES_OPTION)
    .option(...JSON_OPTION)
    .action((tenant: string, { dropUnfinished }: Flags) =>
      invocation.connected(async (connection) => {
        const app = partOf(connection, "app");
        const { eraseTenant } = await import("@vicander/application").catch(missingPeer("@vicander/application"));
        await erasing(
          invocation,
          (signal) => eraseTenant(app, tenant, { dropUnfinished, signal }),
          ({ events, rows, idempotencyKeys }) => [
            counted(events, "event"),
            ...Object.entries(rows).map(([name, count]) => `${counted(count, "row")} of ${name}`),
            counted(idempotencyKeys, "idempotency key"),
          ],
        );
      }),
    );
}

async function erasing<Erased extends ErasedHistory>(
  invocation: Invocation,
  erase: (signal: AbortSignal) => Promise<Erased>,
  describe: (erased: Erased) => string[],
): Promise<void> {
  const signal = invocation.stopSignal();
  const erased = await erase(signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
    throw failure("interrupted", "Erasing was stopped. Some data may have gone: run it again for the rest.", error);
  });
  invocation.report(erased, () => {
    const { deliveries, timers, unattributedResults } = erased;
    invocation.say(`Erased ${new Intl.ListFormat("en").format(describe(erased))}.`);
    if (timers > 0) invocation.say(`Cancelled ${counted(timers, "timer")}.`);
    if (deliveries > 0) invocation.say(`Dropped ${counted(deliveries, "delivery", "deliveries")}.`);
    if (unattributedResults === 0) return;
    invocation.say(
      `Left ${counted(unattributedResults, "stored result")} of idempotency keys that do not say whose they are. Prune old keys to remove them.`,
    );
  });
}
