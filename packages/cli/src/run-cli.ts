import { inspect } from "node:util";
import { checkOptions, option } from "@vicander/core/internal";
import { CommanderError } from "commander";
import { explain } from "./failure.js";
import { type CliOptions, Invocation } from "./invocation.js";
import { createProgram } from "./program.js";
import { printJson, printLines } from "./terminal/terminal.js";

const USAGE = 2;

/**
 * Runs one `vic` command in this process, and resolves to its exit code: 0, 1 for a failure, or 2 for a command line
 * that it does not understand. It prints errors instead of rejecting with them.
 *
 * @example expect(await runCli(["gen", "migration", "--check"])).toBe(0);
 */
export async function runCli(args: readonly string[], options: CliOptions = {}): Promise<number> {
  checkOptions("runCli()", options, {
    cwd: option.any,
    config: option.any,
    stdout: option.any,
    stderr: option.any,
    signal: option.any,
  });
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
