import { type Command, InvalidArgumentError } from "commander";
import { failure } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { printTable } from "../terminal/terminal.js";
import { counted, duration } from "../terminal/wording.js";
import { addDeadLetterCommands } from "./dead-letters.js";
import { JSON_OPTION, repeated, subcommand, TENANT_OPTION } from "./declaring.js";
import { addInspectCommand } from "./inspect.js";

const AGE = /^(\d+(?:\.\d+)?)\s*(s|sec|second|min|minute|h|hour|d|day|w|week)s?$/;
const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const LONGEST_AGE_MS = 36_500 * 86_400_000;

const PAUSING = [
  [
    "pause",
    "Stop delivering to a handler, on every node",
    "is paused. Its events wait until you resume it.",
    "was already paused.",
  ],
  ["resume", "Deliver to a paused handler again", "is resumed.", "was not paused."],
] as const;

/** A bare number has no unit, and `m` could be minutes or months: a wrong guess would delete history. */
function age(text: string): number {
  const [, amount, unit = ""] = AGE.exec(text.trim().toLowerCase()) ?? [];
  const ms = Math.round(Number(amount) * (UNIT_MS[unit.charAt(0)] ?? Number.NaN));
  if (ms <= LONGEST_AGE_MS) return ms;
  throw new InvalidArgumentError("Give a number and one of s, min, h, d or w, such as 30d, up to 100 years.");
}

export function addOutboxCommands(program: Command, invocation: Invocation): void {
  const outbox = subcommand(program, "outbox", "Look into the outbox, and mend what has failed", ["outbox stats"]);

  subcommand(outbox, "stats", "Show each handler's backlog and failures", ["outbox stats"])
    .option(...TENANT_OPTION)
    .option(...JSON_OPTION)
    .action(({ tenant }: { tenant?: string }) => stats(invocation, tenant));

  addDeadLetterCommands(outbox, invocation);
  addInspectCommand(outbox, invocation);

  for (const [verb, summary, done, unchanged] of PAUSING) {
    subcommand(outbox, verb, summary, [`outbox ${verb} shop.send_receipt`])
      .argument("<handler>", "as `vic outbox stats` shows it")
      .option(...JSON_OPTION)
      .action(async (handler: string) => {
        const result = await invocation.withOutbox((opened) => opened[verb]({ handler }));
        invocation.report(result, () => invocation.say(`${handler} ${result.count > 0 ? done : unchanged}`));
      });
  }

  subcommand(outbox, "prune", "Delete old events that every handler has finished with", [
    "outbox prune --older-than 30d",
  ])
    .requiredOption("--older-than <age>", "a number and one of s, min, h, d or w", age)
    .option(...JSON_OPTION)
    .action(({ olderThan }: { olderThan: number }) => prune(invocation, olderThan));

  subcommand(outbox, "retire", "Drop the waiting work of a handler that you have removed", [
    "outbox retire shop.send_fax",
  ])
    .argument("<handler>", "as `vic outbox stats` shows it")
    .option("--type <type>", "only this event type, which the handler no longer takes; repeatable", repeated)
    .option(...JSON_OPTION)
    .action(async (handler: string, { type }: { type?: string[] }) => {
      const result = await invocation.withOutbox((opened) => opened.retire({ handler, ...(type && { types: type }) }));
      invocation.report(result, () => invocation.say(`Dropped ${counted(result.count, "delivery", "deliveries")}.`));
    });
}

function prune(invocation: Invocation, olderThanMs: number): Promise<void> {
  return invocation.withOutbox(async (outbox) => {
    const signal = invocation.stopSignal();
    const { count } = await outbox.prune({ olderThanMs, signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      throw failure("interrupted", "Pruning was stopped. Some events may have gone: run it again for the rest.", error);
    });
    invocation.report({ count }, () => invocation.say(`Pruned ${counted(count, "event")}.`));
  });
}

async function stats(invocation: Invocation, tenant: string | undefined): Promise<void> {
  const found = await invocation.withOutbox((outbox) => outbox.stats({ tenant }));
  invocation.report(found, () => {
    const { events, workers, watchers, handlers } = found;
    const watching = watchers ? `, ${counted(watchers, "watcher")} of live queries` : "";
    invocation.say(`${counted(events, "event")} stored, ${counted(workers, "worker")} running${watching}.\n`);
    if (handlers.length === 0) return invocation.say("No handler is registered. `vic migrate` registers them.");
    printTable(
      invocation.stdout,
      ["HANDLER", "PENDING", "OLDEST", "HELD", "DEAD LETTERS", "REJECTIONS"],
      handlers.map((each) => [
        each.name,
        each.pending,
        duration(each.oldestPendingAgeMs),
        each.heldAggregates,
        each.deadLetters,
        each.rejections,
      ]),
    );
    if (workers === 0 && handlers.some(({ pending }) => pending > 0)) {
      invocation.say("\nNo worker is running, so what is pending is orphaned until one starts or a node drains.");
    }
    for (const { name, failing, retrying, deadLetters, orphanedTypes, paused, cutOff } of handlers) {
      if (failing)
        invocation.say(`\n${name} is failing: ${counted(deadLetters, "dead letter")}, ${retrying} retrying.`);
      if (cutOff) invocation.say(`\n${name} has lost its broker. The log has the cause.`);
      if (paused) invocation.say(`\n${name} is paused. See \`vic outbox resume\`.`);
      if (orphanedTypes.length === 0) continue;
      invocation.say(
        `\nNo running node takes ${orphanedTypes.join(", ")} for ${name}. Start one, or see \`vic outbox retire\`.`,
      );
    }
  });
}
