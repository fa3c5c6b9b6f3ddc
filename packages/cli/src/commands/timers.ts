import { BusinessError } from "@vicander/core";
import type { TimerFilter } from "@vicander/outbox";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { printTable } from "../terminal/terminal.js";
import { moment, shellWord } from "../terminal/wording.js";
import { AFTER_OPTION, JSON_OPTION, subcommand, timerId, wholeNumber } from "./declaring.js";

const TENANT_OPTION = ["--tenant <tenant>", "only this tenant's timers"] as const;

export function addTimerCommands(program: Command, invocation: Invocation): void {
  const timers = subcommand(program, "timers", "Look at timers and schedules", ["timers list", "timers schedules"]);

  subcommand(timers, "list", "List the timers that have yet to fire, soonest first", ["timers list --aggregate-id 42"])
    .option("--type <type>", "only those of this event type")
    .option("--aggregate-type <type>", "only those of this kind of aggregate, or of this saga")
    .option("--aggregate-id <id>", "only this aggregate's")
    .option(...TENANT_OPTION)
    .option("--limit <count>", "how many to show", wholeNumber(1, 1000), 100)
    .option(...AFTER_OPTION)
    .option(...JSON_OPTION)
    .action((flags: TimerFilter) => list(invocation, flags));

  subcommand(timers, "cancel", "Delete a timer, so that its event is never published", [
    "timers cancel 019b5881-2c4e-7a31-9f0d-6b1f6c0e8a42",
  ])
    .argument("<id>", "as `vic timers list` shows it", timerId)
    .option(...TENANT_OPTION)
    .option(...JSON_OPTION)
    .action(async (id: string, { tenant }: TimerFilter) => {
      const result = await invocation.withOutbox((outbox) => outbox.cancelTimer({ id, tenant }));
      if (result.count === 0) throw new BusinessError("not_found", "No timer has this id. It may have fired.");
      invocation.report(result, () => invocation.say("Cancelled."));
    });

  subcommand(timers, "schedules", "List the schedules, with their last and next ticks", ["timers schedules"])
    .option(...JSON_OPTION)
    .action(() => schedules(invocation));
}

async function list(invocation: Invocation, flags: TimerFilter): Promise<void> {
  const { type, aggregateType, aggregateId, tenant, limit, after } = flags;
  const page = await invocation.withOutbox((outbox) =>
    outbox.timers({ type, aggregateType, aggregateId, tenant, limit, after }),
  );
  invocation.report(page, () => {
    if (page.entries.length === 0) return invocation.say("There are no timers.");
    printTable(
      invocation.stdout,
      ["ID", "DUE AT", "TYPE", "AGGREGATE", "KEY"],
      page.entries.map((each) => [
        each.id,
        moment(each.dueAt),
        each.type,
        `${each.aggregateType} ${each.aggregateId}`,
        each.key,
      ]),
    );
    if (page.nextCursor) invocation.note(`There are more. Add --after ${shellWord(page.nextCursor)}`);
  });
}

async function schedules(invocation: Invocation): Promise<void> {
  const found = await invocation.withOutbox((outbox) => outbox.schedules());
  invocation.report(found, () => {
    if (found.length === 0) return invocation.say("No worker has run a schedule.");
    printTable(
      invocation.stdout,
      ["SCHEDULE", "CRON", "TIME ZONE", "MISSED", "LAST TICK", "NEXT TICK", "WORKER"],
      found.map(({ name, cron, timeZone, missed, lastAt, nextAt, active }) => [
        name,
        cron,
        timeZone,
        missed,
        lastAt && moment(lastAt),
        nextAt && moment(nextAt),
        active ? "running" : "none",
      ]),
    );
  });
}
