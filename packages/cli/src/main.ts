import { runCli } from "./run-cli.js";

// Taken now, since some commands redirect `process.stdout.write`.
const flushes = [process.stdout, process.stderr].map((stream) => stream.write.bind(stream));

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has seen enough, as with `vic outbox dead-letters | head`.
  if (error.code !== "EPIPE") throw error;
});

const code = await runCli(process.argv.slice(2));
await Promise.all(flushes.map((write) => new Promise((resolve) => write("", resolve))));
// A timer or a pool left open by the user's code must not keep a finished command alive.
process.exit(code);
