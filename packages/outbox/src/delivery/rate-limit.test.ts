import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { available, fromSource } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { counted, failing, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { useServer } from "../fixtures/world.js";

const LIMITED = fileURLToPath(new URL("../fixtures/limited-process.ts", import.meta.url));
const HOUR_MS = 3_600_000;

describe.runIf(available.postgres)("a rate limit", () => {
  const open = useServer();

  it("holds across three processes, in one window after another", async () => {
    const world = await open();
    const options = { transaction: false, rateLimit: { max: 7, perMs: HOUR_MS } };
    const starts: string[] = [];
    for (const _ of upTo(3)) {
      const given = JSON.stringify({ url: world.url, schema: world.schema, options });
      const child = spawn(process.execPath, [...fromSource, LIMITED, given], { stdio: ["ignore", "pipe", "inherit"] });
      onTestFinished(() => void child.kill("SIGKILL"));
      createInterface(child.stdout).on("line", (line) => starts.push(line));
    }
    const node = world.node({ handlers: [recorder("h", options)] });
    await expect.poll(() => node.stats()).toMatchObject({ workers: 3 });
    await node.commit(...upTo(60).map((n) => counted(`s${n}`, 1)));
    for (const window of upTo(4)) {
      await expect.poll(() => starts.length).toBeGreaterThanOrEqual(7 * window);
      await expect.poll(() => world.query("select from @.deliveries where state = 'running'")).toEqual([]);
      expect(await node.drain({})).toEqual({ handled: 0, failed: 0, remaining: 60 - 7 * window });
      await world.query("update @.permits set expires_at = expires_at - interval '2 hours'");
    }
  });

  it.each([STYLES[0], STYLES[2]])("by tenant gives each its own, for retries too, with %s", async (_, style) => {
    const world = await open();
    const starts: Record<string, number> = {};
    const after = failing(({ context: { tenant = "" } }, attempt) => {
      starts[tenant] = (starts[tenant] ?? 0) + 1;
      return tenant === "failing" && attempt === 1;
    });
    const node = world.node({
      handlers: [recorder("h", { ...style, after, rateLimit: { max: 3, perMs: HOUR_MS, by: "tenant" } })],
    });
    for (const [tenant, count] of Object.entries({ loud: 20, failing: 8, quiet: 2 })) {
      const events = [
        ...upTo(count).flatMap((n) => counted(`${tenant}${n}`, 1)),
        ...(tenant === "quiet" ? [] : counted("shared", 1)),
      ];
      await node.db.transaction((tx) => node.publish(tx, events, { context: { tenant } }));
    }
    for (const window of upTo(3)) {
      await node.drain();
      expect(starts).toEqual({ loud: 3 * window, failing: 3 * window, quiet: 2 });
      await world.query("update @.permits set expires_at = expires_at - interval '2 hours'");
    }
  });

  it.each([STYLES[0], STYLES[2]])(
    "counts retries, and goes on without a poll once it allows, with %s",
    async (_, style) => {
      const world = await open();
      const starts: number[] = [];
      const after = failing(({ data }, attempt) => starts.push(Date.now()) > 0 && data.n === 1 && attempt === 1);
      const handlers = [recorder("h", { ...style, after, rateLimit: { max: 2, perMs: 150 } })];
      const node = world.node({ handlers, pollIntervalMs: 600_000 });
      await node.commit(counted("a", ...upTo(5)));
      const before = Date.now();
      await node.start();
      await expect.poll(() => node.status()).toMatchObject({ pending: 0 });
      expect([...new Set((await world.effects()).a)]).toEqual(upTo(5));
      expect(starts.map((at, index) => at - before >= Math.floor(index / 2) * 150)).toEqual(Array(6).fill(true));
    },
  );
});

it.each([
  [{ rateLimit: { max: 0, perMs: 1000 } }, "max must be"],
  [{ rateLimit: { max: 5 } }, "perMs must be"],
  [{ rateLimit: { max: 5, per: 1000 } }, 'no option "per"'],
  [{ rateLimit: { max: 5, perMs: 1000 }, batch: 10 }, "Remove batch"],
  [{ rateLimit: { max: 5, perMs: 1000, by: "actor" } }, 'by must be "tenant"'],
  [{ retryOn: "not_found" }, "an array of codes"],
  [{ retryOnConflict: true }, "retryOnConflict must be a whole number"],
])("refuses %j", (options, message) => {
  expect(() => recorder("h", options as never)).toThrow(message);
});
