import type { Outbox } from "@vicander/outbox";
import { guardStdout } from "@vicander/serving";
import type { Config } from "./config/config.js";
import { loadProject, type Project, projectOf } from "./config/load-config.js";
import { type Connection, partOf, withConnection } from "./config/open.js";
import { type Output, printJson, printLines } from "./terminal/terminal.js";

export interface CliOptions {
  /** Default: the process's working directory. */
  cwd?: string;
  /** Used in place of a config file. Its `migrations` path starts at `cwd`. */
  config?: Config;
  stdout?: Output;
  stderr?: Output;
  /** Stops `worker`, `mcp`, a prune, an erasure or a rebuild. Default: SIGINT and SIGTERM do. */
  signal?: AbortSignal;
}

export interface Flags {
  config?: string;
  json?: boolean;
  stack?: boolean;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** What one run of a command has to work with. */
export class Invocation {
  readonly cwd: string;
  readonly stderr: Output;
  stdout: Output;
  flags: Flags = {};
  exitCode = 0;
  readonly #options: CliOptions;
  readonly #stopping = new AbortController();
  readonly #stop = (): void => {
    // With no listener left, a second signal ends the process at once.
    this.release();
    this.#stopping.abort();
  };

  constructor(options: CliOptions) {
    this.#options = options;
    this.cwd = options.cwd ?? process.cwd();
    this.stdout = options.stdout ?? process.stdout;
    this.stderr = options.stderr ?? process.stderr;
  }

  /** Sends whatever the user's code prints to standard error, so that a program can read standard output. */
  reserveStdout(): void {
    if (!this.#options.stdout) this.stdout = guardStdout();
  }

  /** Only commands that can stop cleanly ask for it. The others keep the default, which is to die at once. */
  stopSignal(): AbortSignal {
    if (this.#options.signal) return this.#options.signal;
    for (const name of STOP_SIGNALS) process.on(name, this.#stop);
    return this.#stopping.signal;
  }

  release(): void {
    for (const name of STOP_SIGNALS) process.off(name, this.#stop);
  }

  async project(): Promise<Project> {
    const { config } = this.#options;
    return config && !this.flags.config ? projectOf(config, this.cwd) : loadProject(this.cwd, this.flags.config);
  }

  async connected<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return withConnection(await this.project(), work);
  }

  withOutbox<T>(work: (outbox: Outbox) => Promise<T>): Promise<T> {
    return this.connected((connection) => work(partOf(connection, "outbox")));
  }

  say(text: string): void {
    printLines(this.stdout, text);
  }

  /** For progress and warnings, which are not the command's result. */
  note(text: string): void {
    printLines(this.stderr, text);
  }

  /** Prints `value` under `--json`, and otherwise calls `forPeople`. */
  report(value: unknown, forPeople: () => void): void {
    if (this.flags.json) printJson(this.stdout, value);
    else forPeople();
  }
}
