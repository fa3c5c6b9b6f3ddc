import { existsSync } from "node:fs";
import { mkdir, realpath, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { InfrastructureError } from "@vicander/core";
import { checkOptions, definitionError, describeError, option } from "@vicander/core/internal";
import { detached } from "@vicander/runtime";
import { drizzle, type PgliteDatabase } from "drizzle-orm/pglite";
import { lockFolder } from "./folder-lock.js";
import { refuseReentry } from "./refuse-reentry.js";

export interface EmbeddedOptions {
  /** Where the data lives: a path, or a `file:` URL. It is created if it is missing. */
  readonly folder: string | URL;
}

export interface EmbeddedDatabase extends AsyncDisposable {
  readonly db: PgliteDatabase & { $client: PGlite };
  /** Waits for a transaction in flight, closes the database and frees the folder. Calling it again does nothing. */
  close(): Promise<void>;
}

async function start(folder: string): Promise<PGlite> {
  const data = join(folder, "pgdata");
  if (!existsSync(data)) {
    // Made aside, because a first start that is killed leaves half a database, which would never open.
    const unfinished = join(folder, "pgdata.unfinished");
    await rm(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    await rename(unfinished, data);
  }
  return refuseReentry(await PGlite.create(data));
}

async function open(path: string): Promise<EmbeddedDatabase> {
  if (existsSync(join(path, "PG_VERSION"))) {
    throw definitionError(
      `${path} is itself a PostgreSQL data folder. If PGlite made it, move its contents into ${join(path, "pgdata")}.`,
    );
  }
  await mkdir(path, { recursive: true });
  const folder = await realpath(path);
  const release = await lockFolder(folder);
  const client = await start(folder).catch(async (error) => {
    await release();
    throw error;
  });
  let closing: Promise<void> | undefined;
  const finish = async () => {
    if (client.closed) return;
    // It queues behind the statements and transactions that have begun.
    await client.exec("select");
    await client.close();
  };
  const close = () => (closing ??= detached(finish).finally(release));
  return { db: drizzle(client), close, [Symbol.asyncDispose]: close };
}

/**
 * Opens PostgreSQL inside this process, on PGlite, with its data in a folder. While it is open, a second attempt on
 * that folder rejects with `embedded_locked`. What was committed survives a killed process, whose lock dies with it.
 *
 * @example await using embedded = await openEmbedded({ folder: ".data" });
 */
export async function openEmbedded(options: EmbeddedOptions): Promise<EmbeddedDatabase> {
  const given = options?.folder;
  const path = given instanceof URL || String(given).startsWith("file:") ? fileURLToPath(given) : given;
  if (typeof path !== "string" || path.trim() === "" || /^\w{2,}:\/\//.test(path)) {
    throw definitionError('openEmbedded() needs the path of a folder, as in openEmbedded({ folder: ".data" }).');
  }
  checkOptions("openEmbedded()", options, { folder: option.any });
  return open(path).catch((cause) => {
    if (cause instanceof InfrastructureError) throw cause;
    throw new InfrastructureError(
      "database_unavailable",
      `The embedded database in ${path} could not be opened (${describeError(cause)}). It needs a writable folder on a local disk, holding no data from another version of PGlite.`,
      { cause, details: { folder: path } },
    );
  });
}
