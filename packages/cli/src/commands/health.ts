import type { HandlerStatus } from "@vicander/core";
import type { Command } from "commander";
import { partOf } from "../config/open.js";
import type { Invocation } from "../invocation.js";
import { type Output, oneLine, printTable } from "../terminal/terminal.js";
import { duration } from "../terminal/wording.js";
import { JSON_OPTION, subcommand } from "./declaring.js";

type Backlog = Pick<HandlerStatus, "name" | "pending" | "oldestPendingAgeMs" | "heldAggregates" | "deadLetters">;

export function printBacklogs(output: Output, heading: string, backlogs: readonly Backlog[]): void {
  printTable(
    output,
    [heading, "PENDING", "OLDEST", "HELD", "DEAD LETTERS"],
    backlogs.map((each) => [
      each.name,
      each.pending,
      duration(each.oldestPendingAgeMs),
      each.heldAggregates,
      each.deadLetters,
    ]),
  );
}

export function addHealthCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "health", "Say whether the system is ok, degraded or unhealthy, and fail unless it is ok", [
    "health --json",
  ])
    .option(...JSON_OPTION)
    .action(() =>
      invocation.connected(async (connection) => {
        const health = await partOf(connection, "app").health();
        if (health.status !== "ok") invocation.exitCode = 1;
        invocation.report(health, () => {
          invocation.say([health.status, ...health.findings.map(({ reason }) => `  ${oneLine(reason)}`)].join("\n"));
          if (health.handlers.length === 0) return;
          invocation.say("");
          printBacklogs(invocation.stdout, "HANDLER", health.handlers);
        });
      }),
    );
}
