import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { answersQuery, daemonFolder, freePort, type StopDaemon, startDaemon, unprivileged } from "./daemon.js";
import { postgresProgram } from "./programs.js";

export interface PostgresServer extends AsyncDisposable {
  readonly url: string;
  /** Keeps the data. `crash` skips the shutdown checkpoint, so the next start recovers from the log. */
  stop(how?: "fast" | "crash"): Promise<void>;
  start(): Promise<void>;
}

/** A server on loopback in a temporary folder, removed on disposal. `fsync` is off unless `settings` turns it on. */
export function startPostgres(settings: Record<string, string> = {}): Promise<PostgresServer> {
  return startServer(
    "initdb",
    ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"],
    settings,
  );
}

/** `maker` is the program of PostgreSQL's that fills the data folder. */
export async function startServer(
  maker: "initdb" | "pg_basebackup",
  makerArgs: readonly string[],
  settings: Record<string, string>,
): Promise<PostgresServer> {
  const [making, serving] = [postgresProgram(maker), postgresProgram("postgres")];
  const folder = daemonFolder("vicander-postgres-");
  const data = join(folder, "data");
  await promisify(execFile)(making, ["-D", data, ...makerArgs], { ...unprivileged(), cwd: folder });

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const all = { listen_addresses: "127.0.0.1", unix_socket_directories: "", port, fsync: "off", max_connections: 300 };
  const args = Object.entries({ ...all, ...settings }).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  let stopDaemon: StopDaemon | undefined;

  const server: PostgresServer = {
    url,
    async start() {
      stopDaemon ??= await startDaemon(serving, ["-D", data, ...args], {
        folder,
        isUp: () => answersQuery(url),
      });
    },
    async stop(how = "fast") {
      await stopDaemon?.(how === "fast" ? "SIGINT" : "SIGQUIT");
      stopDaemon = undefined;
    },
    async [Symbol.asyncDispose]() {
      await server.stop("crash");
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
