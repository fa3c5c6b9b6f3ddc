import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { drizzle } from "drizzle-orm/postgres-js";
import { build } from "esbuild";
import postgres from "postgres";
import { expect, it, onTestFinished } from "vitest";
import { open, tables } from "./fixtures/minifiable.js";

const PROGRAM = fileURLToPath(new URL("./fixtures/minifiable-main.ts", import.meta.url));

it.runIf(available.postgres)("a minified bundle stores the declared names, and the source carries on", async () => {
  const folder = await mkdtemp(join(tmpdir(), "vicander-minified-"));
  const database = await testDatabase({ tables });
  onTestFinished(() => database.close().then(() => rm(folder, { recursive: true })));
  const outfile = join(folder, "main.mjs");
  await build({
    entryPoints: [PROGRAM],
    outfile,
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
    conditions: ["@vicander/source"],
  });
  const { stdout: className } = await promisify(execFile)(process.execPath, [outfile, database.url ?? ""]);
  expect(className).toMatch(/^[\w$]{1,3}$/);

  const client = postgres(database.url ?? "", { onnotice() {} });
  onTestFinished(() => client.end({ timeout: 0 }));
  const db = drizzle(client);
  const { app, outbox } = open(db);
  await app.drain();
  const rejection = {
    handler: "post.reseal",
    event: { type: "post.parcel_sealed", aggregateType: "Parcel" },
    lastError: "precondition_failed: It is sealed already",
  };
  expect((await outbox.rejections()).entries).toMatchObject([rejection, rejection]);
  await app.stop();
});
