import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { DATABASES, emptyDatabase, startServer } from "./server.js";

const inApp = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

test("the bundle that npx runs starts, and serves the API", async () => {
  await promisify(execFile)(inApp("node_modules/.bin/tsup"), ["--config", "tsup.bundle.config.ts"], { cwd: inApp("") });
  await using database = await emptyDatabase(DATABASES[0]);
  await using todo = await startServer(database.env, [inApp("bundle/main.js")]);
  expect(await todo.query("list_users")).toEqual({ users: [] });
});
