import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { testDatabase } from "@vicander/testing/postgres";
import { available } from "@vicander/tooling/test";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { connect } from "../outbox/fixtures/world.js";
import { open, tables } from "./fixtures/minifiable.js";

const PROGRAM = `
  import { drizzle } from "drizzle-orm/postgres-js";
  import { open, Parcel, Send } from "./fixtures/minifiable.js";
  const db = drizzle(process.argv[2]);
  const { app } = open(db);
  await app.run(Send, {});
  await app.drain();
  await app.run(Send, {});
  await app.stop();
  await db.$client.end();
  process.stdout.write(Parcel.name);`;

it.runIf(available.postgres)("a minified bundle stores the declared names, and the source carries on", async () => {
  const folder = await mkdtemp(join(tmpdir(), "vicander-minified-"));
  const database = await testDatabase({ tables });
  onTestFinished(() => database.close().then(() => rm(folder, { recursive: true })));
  const outfile = join(folder, "main.mjs");
  await build({
    stdin: { contents: PROGRAM, resolveDir: import.meta.dirname },
    outfile,
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
    conditions: ["@vicander/source"],
  });
  const { stdout: className } = await promisify(execFile)(process.execPath, [outfile, database.url ?? ""]);
  expect(className).toMatch(/^[\w$]{1,3}$/);

  const db = connect(database.url ?? "");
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
