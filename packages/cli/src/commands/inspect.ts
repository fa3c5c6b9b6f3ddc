import { BusinessError } from "@vicander/core";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { oneLine } from "../terminal/terminal.js";
import { counted, moment } from "../terminal/wording.js";
import { eventId, JSON_OPTION, subcommand, TENANT_OPTION } from "./declaring.js";

export function addInspectCommand(outbox: Command, invocation: Invocation): void {
  subcommand(outbox, "inspect", "Show one event: its payload, each handler's state and last error, and its chain", [
    "outbox inspect 019b5881-2c4e-7a31-9f0d-6b1f6c0e8a42",
  ])
    .argument("<event-id>", "as `vic outbox dead-letters` shows it", eventId)
    .option(...TENANT_OPTION)
    .option(...JSON_OPTION)
    .action(async (id: string, { tenant }: { tenant?: string }) => {
      const event = await invocation.withOutbox((opened) => opened.inspect(id, { tenant }));
      if (!event)
        throw new BusinessError("not_found", `There is no event ${id}. Check the id; the event may have been pruned.`);
      invocation.report(event, () => {
        const lines = [
          `${event.type} ${event.id}`,
          `From ${event.aggregateType} ${event.aggregateId}, at ${moment(event.occurredAt)}`,
          ...(event.context.tenant === undefined ? [] : [`Tenant: ${event.context.tenant}`]),
          `Payload: ${event.payload === null ? "not shown, since this app cannot read it" : JSON.stringify(event.payload)}`,
          ...event.causes.map(({ type, id }) => `Caused by ${type} ${id}`),
          ...event.effects.map(({ type, id }) => `Led to ${type} ${id}`),
          ...event.deliveries.flatMap(({ handler, state, attempts, lastError, retryAt }) => [
            "",
            `${handler}: ${state}${attempts > 0 ? `, after ${counted(attempts, "attempt")}` : ""}`,
            ...(retryAt ? [`  Next attempt at ${moment(retryAt)}`] : []),
            ...(lastError?.split("\n").map((line) => `  ${line}`) ?? []),
          ]),
        ];
        invocation.say(lines.map(oneLine).join("\n"));
      });
    });
}
