import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { waitFor } from "./wait-for.js";

export interface Owner {
  uid?: number;
  gid?: number;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): Owner {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export function daemonFolder(prefix: string): string {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  const { uid, gid } = unprivileged();
  if (uid !== undefined && gid !== undefined) chownSync(folder, uid, gid);
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  // A TCP server's address is never a pipe name.
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function answersQuery(url: string): Promise<boolean> {
  const sql = postgres(url, { max: 1, prepare: false, connect_timeout: 2 });
  try {
    await sql`select 1`;
    return true;
  } catch {
    return false;
  } finally {
    await sql.end({ timeout: 0 });
  }
}

export type StopDaemon = (signal: NodeJS.Signals) => Promise<void>;

export async function acceptsConnection(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export interface DaemonOptions {
  readonly folder: string;
  isUp(): Promise<boolean>;
  readonly env?: NodeJS.ProcessEnv;
  /** What ends it if this process exits first. Default: SIGQUIT. */
  readonly lastSignal?: NodeJS.Signals;
}

/** Runs a program until it is up. It ends with this process at the latest. */
export async function startDaemon(program: string, args: string[], options: DaemonOptions): Promise<StopDaemon> {
  const { folder: cwd, isUp, env = process.env, lastSignal = "SIGQUIT" } = options;
  const child = spawn(program, args, { ...unprivileged(), cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    log = (log + text).slice(-2000);
  });
  const exited = once(child, "exit");
  const quit = () => child.kill(lastSignal);
  process.once("exit", quit);
  await waitFor(
    `${program} to answer`,
    () => {
      if (child.exitCode !== null) throw new Error(`${program} exited with ${child.exitCode}:\n${log}`);
      return isUp();
    },
    { timeoutMs: 90_000 },
  );
  return async (signal) => {
    process.off("exit", quit);
    child.kill(signal);
    await exited;
  };
}
