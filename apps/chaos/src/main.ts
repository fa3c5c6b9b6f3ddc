import { readOptions } from "./options.js";
import { describe } from "./report.js";
import { run } from "./run.js";
import { runServices } from "./services/run.js";

const options = readOptions(process.argv.slice(2));
const ending = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => ending.abort(new Error(`Interrupted by ${signal}.`)));
}
const tooLong = new Error(`Gave up after ${options.timeout} s. On a slow machine, raise --timeout.`);
setTimeout(() => ending.abort(tooLong), options.timeout * 1000).unref();

try {
  const report = await (options.broker ? runServices : run)(options, ending, console.error);
  console.log(options.json ? JSON.stringify(report, null, 2) : describe(report));
  process.exitCode = report.ok ? 0 : 1;
} catch (error) {
  // Ctrl-C also stops the server, which leaves nothing to audit.
  const cause = ending.signal.reason ?? error;
  console.error(cause instanceof Error ? cause.message : cause);
  process.exitCode = 2;
}
// A check that was given up on may still hold a socket.
process.stdout.write("", () => process.exit());
