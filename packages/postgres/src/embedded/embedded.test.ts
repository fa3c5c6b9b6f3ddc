import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { openEmbedded } from "@vicander/postgres/embedded";
import { fromSource, waitFor } from "@vicander/tooling/test";
import { sql } from "drizzle-orm";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { failureOf, gate } from "../fixtures/drivers.js";

const root = mkdtempSync(join(tmpdir(), "vicander-"));
// Longer than a socket's path may be. The tests share it, since a first start takes seconds.
const folder = join(root, `my données ${"x".repeat(100)}`);
afterAll(() => rmSync(root, { recursive: true, force: true }));

function startWriter() {
  const script = fileURLToPath(new URL("../fixtures/embedded-writer.ts", import.meta.url));
  const child = spawn(process.execPath, [...fromSource, script, folder], { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  let output = "";
  child.stdout.on("data", (data) => {
    output += data;
  });
  const kill = () => Promise.all([child.kill("SIGKILL"), closed]).then(() => {});
  onTestFinished(kill);
  return { child, kill, acknowledged: () => output.split("\n").length - 1 };
}

it("refuses a second process, and after kill -9 opens at once with all that was committed", {
  timeout: 180_000,
}, async () => {
  const unfinished = join(folder, "pgdata.unfinished");
  if (!existsSync(folder)) {
    const interrupted = startWriter();
    await waitFor("the first start to be under way", () => existsSync(unfinished), { timeoutMs: 60_000 });
    await interrupted.kill();
  }

  const writer = startWriter();
  await waitFor("50 commits", () => writer.acknowledged() >= 50, { timeoutMs: 90_000 });
  const refusal = {
    code: "embedded_locked",
    message: expect.stringMatching(`pid ${writer.child.pid}.*Stop that process`),
  };
  await expect(openEmbedded({ folder })).rejects.toMatchObject(refusal);
  writer.child.kill("SIGSTOP");
  await expect(openEmbedded({ folder })).rejects.toMatchObject(refusal);
  await writer.kill();

  await using embedded = await openEmbedded({ folder });
  const { rows } = await embedded.db.execute(sql`select count(*)::int / 2 as commits, sum(n)::int as sum from numbers`);
  expect(rows[0]?.commits).toBeGreaterThanOrEqual(writer.acknowledged());
  expect(rows[0]?.sum).toBe(0);
  expect(readdirSync(join(folder, "lock"))).toHaveLength(1);
});

it("lets one of several racing opens win, by whatever path, and frees the folder on close", async () => {
  mkdirSync(folder, { recursive: true });
  symlinkSync(folder, join(root, "link"));
  const paths = [folder, join(root, "link"), pathToFileURL(folder), pathToFileURL(folder).href];
  const outcomes = await Promise.allSettled(paths.map((path) => openEmbedded({ folder: path })));
  const winners = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const errors = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
  for (const winner of [...winners, ...winners]) await winner.close();
  expect(errors).toMatchObject(
    Array(3).fill({ code: "embedded_locked", message: expect.stringContaining("this process") }),
  );
  expect(readdirSync(join(folder, "lock"))).toEqual([]);
});

it("keeps its lock when the temporary folder's path is too long for a socket as well", async () => {
  const temporary = join(root, "t".repeat(92 - root.length));
  mkdirSync(temporary);
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  await using _first = await openEmbedded({ folder });
  const second = openEmbedded({ folder }).then(({ close }) => close());
  await expect(second).rejects.toMatchObject({ code: "embedded_locked" });
});

it("fails at once when the one connection is asked for from inside the transaction that holds it", async () => {
  await using embedded = await openEmbedded({ folder });
  const { db } = embedded;
  await expect(db.transaction(() => db.$client.exec("select 1"))).rejects.toMatchObject({ code: "nested_run" });
  const both = Promise.all([db.transaction((tx) => tx.execute(sql`select 1 as n`)), db.execute(sql`select 2 as n`)]);
  expect(await both).toMatchObject([{ rows: [{ n: 1 }] }, { rows: [{ n: 2 }] }]);
});

it.skipIf(process.getuid?.() === 0)("names a folder that it may not write to", async () => {
  const readOnly = join(root, "read-only");
  mkdirSync(readOnly);
  chmodSync(readOnly, 0o555);
  await expect(openEmbedded({ folder: readOnly })).rejects.toThrow(/EACCES.*needs a writable folder/);
});

it("lets a transaction in flight commit before it closes", async () => {
  const { db, close } = await openEmbedded({ folder });
  const [begun, finish] = [gate(), gate()];
  const committed = db.transaction(async (tx) => {
    begun.open();
    await finish.opened;
    await tx.execute(sql`create table late as select 1 as n`);
  });
  await begun.opened;
  const closed = close();
  finish.open();
  await Promise.all([committed, closed]);
  await using reopened = await openEmbedded({ folder });
  expect((await reopened.db.execute(sql`select n from late`)).rows).toEqual([{ n: 1 }]);
});

it.each([undefined, "a string", { folder: " " }, { folder: "memory://x" }])(
  "refuses the options %j",
  async (options) => {
    await expect(openEmbedded(options as never)).rejects.toThrow('openEmbedded({ folder: ".data" })');
  },
);

it("names a folder that is a file, or PostgreSQL's own, and leaves it alone", async () => {
  const own = join(root, "own");
  mkdirSync(own);
  writeFileSync(join(own, "PG_VERSION"), "17");
  await expect(openEmbedded({ folder: own })).rejects.toThrow("move its contents");
  await expect(openEmbedded({ folder: join(own, "PG_VERSION") })).rejects.toThrow(
    /PG_VERSION could not be opened.*EEXIST/,
  );
  expect(readdirSync(own)).toEqual(["PG_VERSION"]);
});

it("keeps data that it cannot open, and does not keep the lock", async () => {
  const broken = join(root, "broken");
  mkdirSync(join(broken, "pgdata"), { recursive: true });
  writeFileSync(join(broken, "pgdata", "PG_VERSION"), "9");
  expect(await failureOf(openEmbedded({ folder: broken }))).toMatchObject({ code: "database_unavailable" });
  expect([existsSync(join(broken, "pgdata", "PG_VERSION")), readdirSync(join(broken, "lock"))]).toEqual([true, []]);
});
