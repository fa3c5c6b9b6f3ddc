import type { App } from "@vicander/application";
import { VicanderError } from "@vicander/core";
import { describeError } from "@vicander/core/internal";
import type { Outbox } from "@vicander/outbox";
import type { Database } from "@vicander/postgres";
import { failure } from "../failure.js";
import type { Opened } from "./config.js";
import type { Project } from "./load-config.js";

/** What `open()` returned, with the types that the config can only give by shape. */
export interface Connection extends Omit<Opened, "app" | "outbox"> {
  readonly project: Project;
  readonly app?: App<Database, string> | undefined;
  readonly outbox?: Outbox | undefined;
}

const CLOSE_TIMEOUT_MS = 5000;
const MAKERS = { db: "drizzle()", app: "createApp()", outbox: "createOutbox()", mcp: "mcpServer()" };

export function partOf<Name extends keyof typeof MAKERS>(
  connection: Pick<Connection, Name>,
  name: Name,
): NonNullable<Connection[Name]> {
  const part = connection[name];
  if (part) return part;
  throw failure(
    "invalid_config",
    `This command needs \`${name}\`, from ${MAKERS[name]}. Return it from the config's open().`,
  );
}

async function open(project: Project): Promise<Connection> {
  if (!project.open) {
    throw failure(
      "invalid_config",
      "This command needs the database. Add `open()` to the config, returning { db, close }.",
    );
  }
  try {
    return { ...Object(await project.open()), project };
  } catch (error) {
    if (error instanceof VicanderError) throw error;
    const message = `The config's open() failed. ${describeError(error)}\nRun again with --stack to see where.`;
    throw failure("invalid_config", message, error);
  }
}

/** A pool waits for its queries before it closes, and against a database that hangs they never end. */
async function closeInTime(connection: Connection): Promise<void> {
  const closing = connection.close?.();
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise((resolve) => {
    timer = setTimeout(resolve, CLOSE_TIMEOUT_MS);
  });
  await Promise.race([closing, deadline]).finally(() => clearTimeout(timer));
}

/** Opens the project for the length of `work`. */
export async function withConnection<T>(project: Project, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await open(project);
  const close = async () => {
    try {
      await (connection.app ?? connection.outbox)?.stop();
    } finally {
      await closeInTime(connection);
    }
  };
  let result: T;
  try {
    partOf(connection, "db");
    result = await work(connection);
  } catch (error) {
    // The first error is the one that explains the rest.
    await close().catch(() => {});
    throw error;
  }
  await close();
  return result;
}
