import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function searchPath(): string[] {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  return [
    ...(process.env.PATH ?? "").split(delimiter),
    ...newestFirst.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    "/usr/sbin",
  ];
}

export function findProgram(...names: string[]): string | undefined {
  return searchPath()
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

/** The one from the same installation as `initdb`, since the first on the path may be of an older version. */
export function postgresProgram(name: string): string {
  const initdb = findProgram("initdb");
  if (!initdb) throw new Error("initdb was not found. Install PostgreSQL, for example `apt-get install postgresql`.");
  return join(dirname(realpathSync(initdb)), name);
}

export const chromiumPath: string | undefined = findProgram("chromium", "chromium-browser", "google-chrome");

const DEBIAN_RABBITMQ = "/usr/lib/rabbitmq/bin/rabbitmq-server";

/** The one on Debian's path is a wrapper, which changes to the system's user and folders. */
export const rabbitMqPath: string | undefined = existsSync(DEBIAN_RABBITMQ)
  ? DEBIAN_RABBITMQ
  : findProgram("rabbitmq-server");

/** What this machine can test. Guard a suite with `describe.runIf(available.postgres)`. */
export const available: Readonly<
  Record<"postgres" | "initdb" | "pgbouncer" | "chromium" | "nats" | "rabbitmq", boolean>
> = {
  postgres: Boolean(process.env.DATABASE_URL ?? findProgram("initdb")),
  /** A server of the test's own, which it may stop and restart. */
  initdb: Boolean(findProgram("initdb")),
  pgbouncer: Boolean(findProgram("pgbouncer") && findProgram("initdb")),
  chromium: Boolean(chromiumPath),
  nats: Boolean(findProgram("nats-server")),
  rabbitmq: Boolean(rabbitMqPath),
};
