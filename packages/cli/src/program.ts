import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAsyncApiCommand } from "./commands/asyncapi.js";
import { addCheckDataCommand } from "./commands/check-data.js";
import { addExamples } from "./commands/declaring.js";
import { addEraseCommands } from "./commands/erase.js";
import { addGenCommands } from "./commands/gen.js";
import { addHealthCommand } from "./commands/health.js";
import { addInitCommand } from "./commands/init.js";
import { addMcpCommand } from "./commands/mcp.js";
import { addDriftCommand, addMigrateCommand } from "./commands/migrate.js";
import { addOutboxCommands } from "./commands/outbox.js";
import { addProjectionCommands } from "./commands/projection.js";
import { addSagaCommands } from "./commands/saga.js";
import { addTimerCommands } from "./commands/timers.js";
import { addWorkerCommand } from "./commands/worker.js";
import type { Invocation } from "./invocation.js";

export function createProgram(invocation: Invocation): Command {
  const program = new Command("vic")
    .description("Migrations, workers and operations for a Vicander project")
    .version(manifest.version)
    .option("-c, --config <file>", "the config file (default: the nearest vicander.config.ts)")
    .option("--stack", "show the stack trace of an error")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => invocation.stdout.write(text),
      writeErr: (text) => invocation.stderr.write(text),
    })
    .showHelpAfterError("Add --help to see the options and an example.")
    .exitOverride()
    .hook("preAction", (_, command) => {
      invocation.flags = command.optsWithGlobals();
      if (invocation.flags.json) invocation.reserveStdout();
    });
  addExamples(program, ["init my-app", "gen migration", "migrate", "outbox replay --help"]);

  const commands = [
    addInitCommand,
    addGenCommands,
    addMigrateCommand,
    addDriftCommand,
    addCheckDataCommand,
    addWorkerCommand,
    addOutboxCommands,
    addProjectionCommands,
    addTimerCommands,
    addSagaCommands,
    addEraseCommands,
    addHealthCommand,
    addAsyncApiCommand,
    addMcpCommand,
  ];
  for (const add of commands) add(program, invocation);
  return program;
}
