import { Writable } from "node:stream";

// On the process, so that every copy of this package finds the same stream.
const GUARDED = Symbol.for("vicander.stdout");

/**
 * From now on, what the process writes to standard output goes to standard error. Returns the only stream that still
 * reaches the real one. A second call returns the same stream.
 */
export function guardStdout(): Writable {
  const existing: Writable | undefined = Reflect.get(process, GUARDED);
  if (existing) return existing;

  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  const guarded = new Writable({ write: (chunk: Buffer, _encoding, done) => void write(chunk, done) });
  stdout.on("error", (error) => guarded.destroy(error));
  // The first serves whoever already holds the stream, such as `console`; the second, loggers that ask for its `fd`.
  stdout.write = stderr.write.bind(stderr);
  Object.defineProperty(process, "stdout", { configurable: true, enumerable: true, get: () => stderr });
  Reflect.set(process, GUARDED, guarded);
  return guarded;
}
