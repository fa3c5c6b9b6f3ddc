import { inspect } from "node:util";
import { checkOptions } from "@vicander/core/internal";
import { CommanderError } from "commander";
import type { Config } from "./config/config.js";
import { explain } from "./failure.js";
import { Invocation } from "./invocation.js";
import { createProgram } from "./program.js";
import { type Output, printJson, printLines } from "./terminal/terminal.js";

export interface CliOptions {
  /** Default: the process's working directory. */
  cwd?: string;
  /** Used in place of a config file. Its `migrations` path starts at `cwd`. */
  config?: Config;
  stdout?: Output;
  stderr?: Output;
  /** Stops `worker`, `mcp`, a prune or a rebuild. Default: SIGINT and SIGTERM do. */
  signal?: AbortSignal;
}

const USAGE = 2;

/**
 * Runs one `vic` command in this process, and resolves to its exit code: 0, 1 for a failure, or 2 for a command line
 * that it does not understand. It prints errors instead of rejecting with them.
 *
 * @example expect(await runCli(["gen", "migration", "--check"])).toBe(0);
 */
export async function runCli(args: readonly string[], options: CliOptions = {}): Promise<number> {
  checkOptions("runCli()", options, ["cwd", "config", "stdout", "stderr", "signal"]);
  const invocation = new Invocation(options);
  try {
    await createProgram(invocation).parseAsync(args, { from: "user" });
    return invocation.exitCode;
  } catch (error) {
    // Commander has printed these already.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE;
    const { code, message } = explain(error);
    if (invocation.flags.json) printJson(invocation.stdout, { error: { code, message } });
    printLines(invocation.stderr, `Error (${code}): ${message}`);
    if (invocation.flags.stack) printLines(invocation.stderr, `\n${inspect(error, { depth: 5 })}`);
    return code === "invalid_option" ? USAGE : 1;
  } finally {
    invocation.release();
  }
}
