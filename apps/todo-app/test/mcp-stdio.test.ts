import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { migrate } from "@vicander/postgres";
import { available, throwawayDatabase } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLIENTS, inRepository, overPipes, overStdio, vic } from "./mcp-clients.js";
import { useTheWholeApp } from "./mcp-journey.js";
import { emptyDatabase } from "./server.js";

async function migratedDatabase() {
  const database = await throwawayDatabase();
  const client = postgres(database.url, { max: 1 });
  onTestFinished(() => client.end().then(() => database[Symbol.asyncDispose]()));
  await migrate(drizzle(client), { folder: inRepository("apps/todo-app/migrations") });
  return { client, env: { DATABASE_URL: database.url } };
}

/** `vic` migrates the embedded database by itself. */
async function anyDatabase() {
  if (available.postgres) return migratedDatabase();
  const database = await emptyDatabase("PGlite");
  onTestFinished(() => database[Symbol.asyncDispose]());
  return { env: database.env };
}

// The README's line names the built program. `npm test` builds it first.
const built = existsSync(inRepository("packages/cli/dist/main.js")) || Boolean(process.env.VICANDER_NO_SKIPS);

// Starting `vic` is most of the cost, so a client that a later test takes through the app is not started twice.
const testedBelow = [built && "1.x", available.postgres && "2.x, stateless"];

describe("vic mcp", { timeout: 180_000 }, () => {
  test.each(CLIENTS.filter((kind) => !testedBelow.includes(kind)))(
    "the %s client uses the whole app, with no other process running",
    async (kind) => {
      await using session = await overStdio(kind, vic("mcp"), (await anyDatabase()).env);
      await useTheWholeApp(session);
    },
  );

  test("--read-only offers only queries", async () => {
    await using session = await overStdio("2.x", vic("mcp", "--read-only"), (await anyDatabase()).env);
    expect(session.tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
    await expect(session.call("register_user", { name: "Tester", email: "a@example.com" })).rejects.toThrow(
      "read-only",
    );
    expect(await session.call("list_users")).toEqual({ users: [] });
  });

  test.runIf(available.postgres)(
    "the stateless client uses the whole app, and closing stdin ends it with 0",
    async () => {
      const { client, env } = await migratedDatabase();
      const [command, ...args] = vic("mcp");
      const child = spawn(command, args, { env: { ...process.env, ...env } });
      onTestFinished(() => void child.kill("SIGKILL"));
      let said = "";
      child.stderr.on("data", (text) => {
        said += text;
      });
      const connections = () => client`
      select from pg_stat_activity
      where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;
      await expect.poll(() => said).toContain("also delivers events");
      await using session = await overPipes("2.x, stateless", child);
      await useTheWholeApp(session);
      expect(await connections()).not.toHaveLength(0);
      child.stdin.end();
      expect(await once(child, "exit")).toEqual([0, null]);
      await expect.poll(connections).toHaveLength(0);
    },
  );

  test.runIf(built)("the README's line gives the 1.x client the whole app", async () => {
    const [line] = readFileSync(inRepository("README.md"), "utf8").match(/^claude mcp add todo -- (.*\\\n)*.*/m);
    // The shell reads the line as it does for a user, and this `claude` prints the command it would keep.
    const script = `claude() { shift 4; printf '%s\\n' "$@"; }\n${line}`;
    const { stdout } = await promisify(execFile)("sh", ["-c", script], { cwd: inRepository("") });
    await using database = await emptyDatabase("PGlite");
    await using session = await overStdio("1.x", stdout.trimEnd().split("\n"), database.env);
    await useTheWholeApp(session);
  });
});
