import { BusinessError } from "@vicander/core";
import type { Command } from "commander";
import { failure } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { printTable } from "../terminal/terminal.js";
import { counted, moment, shellWord } from "../terminal/wording.js";
import { AFTER_OPTION, eventId, JSON_OPTION, subcommand, TENANT_OPTION, wholeNumber } from "./declaring.js";

interface Flags {
  handler?: string;
  tenant?: string;
  rejections?: true;
  all?: true;
}

interface ListFlags extends Flags {
  limit: number;
  after?: string;
}

const EXAMPLE_ID = "019b5881-2c4e-7a31-9f0d-6b1f6c0e8a42";
const HANDLER_OPTION = ["--handler <name>", "only this handler's"] as const;
const REJECTIONS_OPTION = ["--rejections", "events that a handler refused with a business error, instead"] as const;

const ACTIONS = {
  replay: { description: "Deliver dead letters again, once their cause is fixed", done: "Queued" },
  discard: {
    description: "Give dead letters up for good, and free the events that wait behind them",
    done: "Discarded",
  },
} as const;

export function addDeadLetterCommands(outbox: Command, invocation: Invocation): void {
  subcommand(outbox, "dead-letters", "List the events that a handler has given up on", [
    "outbox dead-letters",
    "outbox dead-letters --handler shop.send_confirmation --all",
  ])
    .option(...HANDLER_OPTION)
    .option(...TENANT_OPTION)
    .option(...REJECTIONS_OPTION)
    .option("--all", "include those that were replayed or discarded")
    .option("--limit <count>", "how many to show", wholeNumber(1, 1000), 100)
    .option(...AFTER_OPTION)
    .option(...JSON_OPTION)
    .action((flags: ListFlags) => list(invocation, flags));

  for (const action of ["replay", "discard"] as const) {
    subcommand(outbox, action, ACTIONS[action].description, [
      `outbox ${action} ${EXAMPLE_ID}`,
      `outbox ${action} --all --handler shop.send_confirmation`,
    ])
      .argument("[event-id...]", "as `vic outbox dead-letters` shows them", (text, earlier: string[] = []) => [
        ...earlier,
        ...text
          .split(/[\s,]+/)
          .filter(Boolean)
          .map(eventId),
      ])
      .option("--all", "every one, in place of ids")
      .option(...HANDLER_OPTION)
      .option(...TENANT_OPTION)
      .option(...REJECTIONS_OPTION)
      .option(...JSON_OPTION)
      .action((ids: string[], flags: Flags) => resolve(invocation, action, [...new Set(ids)], flags));
  }
}

const nounOf = ({ rejections }: Flags): string => (rejections ? "rejection" : "dead letter");

async function list(invocation: Invocation, flags: ListFlags): Promise<void> {
  const { handler, tenant, rejections, all = false, limit, after } = flags;
  const page = await invocation.withOutbox((outbox) =>
    outbox[rejections ? "rejections" : "deadLetters"]({ handler, tenant, includeResolved: all, limit, after }),
  );
  invocation.report(page, () => {
    if (page.entries.length === 0) return invocation.say(`There are no ${nounOf(flags)}s.`);
    printTable(
      invocation.stdout,
      ["EVENT", "TYPE", "HANDLER", "STATE", "ATTEMPTS", "FAILED AT", "LAST ERROR"],
      page.entries.map(({ event, ...each }) => [
        event.id,
        event.type,
        each.handler,
        each.state,
        each.attempts,
        moment(each.failedAt),
        each.lastError,
      ]),
    );
    if (page.nextCursor) invocation.note(`There are more. Add --after ${shellWord(page.nextCursor)}`);
  });
}

async function resolve(
  invocation: Invocation,
  action: keyof typeof ACTIONS,
  eventIds: string[],
  flags: Flags,
): Promise<void> {
  const { handler, tenant, rejections, all } = flags;
  const noun = nounOf(flags);
  if (eventIds.length > 0 === Boolean(all)) {
    throw failure(
      "invalid_option",
      `Give either the ids of the events to ${action}, or --all. \`vic outbox dead-letters\` lists them.`,
    );
  }
  const { count } = await invocation.withOutbox((outbox) =>
    outbox[action]({ ...(all ? { all } : { eventIds }), handler, tenant, rejections }),
  );
  const done = `${ACTIONS[action].done} ${counted(count, noun)}.`;
  if (count < eventIds.length) {
    throw new BusinessError(
      "not_found",
      `${count > 0 ? `${done} The other ids match` : "That matches"} no unresolved ${noun}. ` +
        "`vic outbox inspect <event-id>` shows an event's state.",
    );
  }
  const next =
    action === "replay" && count > 0 ? " A running worker, or `vic worker --once`, delivers what is queued." : "";
  invocation.report({ count }, () => invocation.say(done + next));
}
