import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answersQuery, daemonFolder, freePort, startDaemon } from "./daemon.js";
import { findProgram } from "./programs.js";

export interface PgBouncer extends AsyncDisposable {
  readonly url: string;
}

/** PgBouncer in transaction mode, in front of the database at `databaseUrl`. */
export async function startPgBouncer(databaseUrl: string, { poolSize = 5 } = {}): Promise<PgBouncer> {
  const program = findProgram("pgbouncer");
  if (!program) throw new Error("pgbouncer was not found. Install it, for example `apt-get install pgbouncer`.");
  const target = new URL(databaseUrl);
  const login = `user=${target.username}${target.password && ` password=${decodeURIComponent(target.password)}`}`;
  const folder = daemonFolder("vicander-pgbouncer-");
  const port = await freePort();
  const config = join(folder, "pgbouncer.ini");
  const lines = [
    "[databases]",
    `app = host=${target.hostname} port=${target.port || 5432} dbname=${target.pathname.slice(1)} ${login}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    `default_pool_size = ${poolSize}`,
    "max_client_conn = 500",
  ];
  writeFileSync(config, lines.join("\n"));
  const url = `postgres://${target.username}@127.0.0.1:${port}/app`;
  const stop = await startDaemon(program, [config], { folder, isUp: () => answersQuery(url) });
  return {
    url,
    async [Symbol.asyncDispose]() {
      await stop("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
