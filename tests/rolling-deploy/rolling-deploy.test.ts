import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { frameworkSteps } from "@vicander/outbox/internal";
import { available, fromSource, hasCommit, installRelease, throwawayDatabase, waitFor } from "@vicander/tooling/test";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";

const FORMAT_1 = "1c1c271";
const PROGRAM = fileURLToPath(new URL("counting-node.js", import.meta.url));
const TABLES = `
  create table counters (name text primary key, n bigint not null, version bigint not null,
    created_at timestamptz not null, updated_at timestamptz not null);
  create table totals (id text primary key, total bigint not null);
  create table effects (id serial, handler text, counter text, n integer)`;

function start(args: string[], url: string) {
  const child = spawn(process.execPath, [...args, url], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "close");
  const lines: { committed?: true; stoppedWriting?: true; health?: string; message?: string; error?: string }[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(JSON.parse(line)));
  const committed = () => lines.filter((line) => line.committed).length;
  const until = (what: string, condition: () => unknown) =>
    waitFor(
      what,
      () => {
        expect(child.exitCode, "a node ended").toBeNull();
        return condition();
      },
      { timeoutMs: 90_000 },
    );
  const stopWriting = () => {
    child.stdin.write("\n");
    return until("the writer to stop", () => lines.some((line) => line.stoppedWriting));
  };
  return {
    lines,
    committed,
    stopWriting,
    async commitsMore(count: number) {
      const wanted = committed() + count;
      await until(`${count} more commands`, () => committed() >= wanted);
    },
    async stop() {
      await stopWriting();
      child.stdin.end();
      expect(await exited).toEqual([0, null]);
    },
  };
}

test.runIf(available.postgres)(
  "the first release and this one share a database through a rolling deploy, and nothing is lost, doubled or reordered",
  { timeout: 300_000 },
  async ({ skip }) => {
    if (!hasCommit(FORMAT_1)) {
      console.warn(
        `The rolling deploy was not tested: this checkout lacks commit ${FORMAT_1}. Run git fetch --unshallow.`,
      );
      skip();
    }
    const release = await installRelease(FORMAT_1);
    await copyFile(PROGRAM, join(release, "counting-node.js"));
    const printSteps = `import("@vicander/postgres/internal").then((it) => console.log(JSON.stringify(it.frameworkSteps("vicander"))))`;
    const releasedSteps = execFileSync(process.execPath, ["-e", printSteps], { cwd: release, encoding: "utf8" });
    const [format1, format2] = frameworkSteps("vicander");
    expect(JSON.parse(releasedSteps)).toEqual([format1]);

    await using database = await throwawayDatabase();
    const sql = postgres(database.url, { max: 1, onnotice() {} });
    onTestFinished(() => sql.end({ timeout: 0 }));
    const count = async (from: string) => Number((await sql.unsafe(`select count(*) from ${from}`))[0]?.count);
    const pruned = async () => Number((await sql`select sum(count) from vicander.pruned_events`)[0]?.sum);
    await sql.unsafe(`${TABLES}; ${format1?.sql}`);

    const old = [1, 2].map(() => start([join(release, "counting-node.js")], database.url));
    await Promise.all(old.map((node) => node.commitsMore(60)));
    await waitFor("the first release to prune", async () => (await pruned()) > 0);

    await sql.begin((migration) => migration.unsafe(format2?.sql ?? ""));
    // A batch of pruning that waited for the migration's locks still ends.
    await Promise.all(old.map((node) => node.commitsMore(30)));
    const prunedAtUpgrade = await pruned();
    await Promise.all(old.map((node) => node.commitsMore(60)));
    expect(await count("vicander.deliveries")).toBeGreaterThanOrEqual(4 * 100);
    expect(await pruned()).toBe(prunedAtUpgrade);

    const current = [];
    for (const node of old) {
      current.push(start([...fromSource, PROGRAM], database.url));
      await current.at(-1)?.commitsMore(30);
      await node.commitsMore(30);
      await node.stop();
    }
    await Promise.all(current.map((node) => node.stopWriting()));
    await expect.poll(() => count("vicander.domain_events"), { timeout: 90_000 }).toBe(0);
    await Promise.all(current.map((node) => node.stop()));

    const counters = await sql`select name as identity, n::integer from counters order by identity`;
    const commands = [...old, ...current].reduce((sum, node) => sum + node.committed(), 0);
    expect(counters.reduce((sum, { n }) => sum + n, 0)).toBe(commands);
    expect([...(await sql`select id as identity, total::integer as n from totals order by id`)]).toEqual([...counters]);
    const inOrder = counters.map(({ identity, n }) => ({ identity, ns: Array.from({ length: n }, (_, i) => i + 1) }));
    for (const name of ["single", "batched", "external"]) {
      const effects = await sql`select counter as identity, array_agg(n order by id) as ns from effects
        where handler = ${name} group by counter order by counter`;
      expect([...effects], name).toEqual(inOrder);
    }
    for (const { lines } of old) {
      expect([...new Set(lines.map(({ error }) => error))]).toContainEqual(
        expect.stringContaining("deploy the new release to it"),
      );
      expect(lines.map(({ health }) => health)).not.toContain("unhealthy");
    }
  },
);
