import { handler, schedule } from "@vicander/model";
import { advanceTime } from "@vicander/testing";
import { sql } from "drizzle-orm";
import { describe, expect, it, vi } from "vitest";
import { DAY, EVERY_STORE, HOUR, SERVERS, useStore } from "../fixtures/stores.js";

function ticking(options: object, ticks: string[] = []) {
  const Tick = schedule("test.tick", options);
  const handle = ({ data }) => void ticks.push(data.scheduledFor.slice(0, 19));
  return { ticks, handlers: [handler("test.ticker", { on: [Tick], mode: "retryable", handle })] };
}
const hoursOf = (ticks: string[]) => ticks.map((tick) => tick.slice(11, 16));

describe.each(EVERY_STORE)("a schedule on %s", (kind) => {
  const store = useStore(kind, {});

  it("ticks once at each of its times", async () => {
    const { ticks, handlers } = ticking({ cron: " 0  8 * * * ", timeZone: "Asia/Kolkata" });
    const { app, findings } = await store.open(handlers);
    await advanceTime(app, 3 * DAY);
    expect(hoursOf(ticks)).toEqual(["02:30", "02:30", "02:30"]);
    expect(new Set(ticks).size).toBe(3);
    expect(await findings()).toEqual([]);
  });

  it("ticks by itself once started, with no poll", async () => {
    const { ticks, handlers } = ticking({ cron: "* * * * * *" });
    await (await store.open(handlers, { outbox: { pollIntervalMs: HOUR } })).app.start();
    await expect.poll(() => ticks.length).toBeGreaterThan(0);
  });
});

describe("a schedule's times", () => {
  const store = useStore("memory", {});
  async function from(start: string, options: object) {
    vi.useFakeTimers({ now: new Date(start), toFake: ["Date"] });
    const { ticks, handlers } = ticking(options);
    const node = await store.open(handlers);
    await node.app.drain();
    return { ...node, ticks };
  }

  it.each([
    ["skipped", "2027-03-27T12:00Z", "30 2 * * *", ["2027-03-28T01:00:00", "2027-03-29T00:30:00"]],
    ["repeated", "2027-10-30T12:00Z", "30 2 * * *", ["2027-10-31T00:30:00", "2027-11-01T01:30:00"]],
    ["repeated, in a list", "2027-10-30T12:00Z", "30 2,3 31 10 *", ["2027-10-31T00:30:00", "2027-10-31T02:30:00"]],
  ])("fires once at a local time that is %s", async (_, start, cron, expected) => {
    const { app, ticks } = await from(start, { cron, timeZone: "Europe/Oslo" });
    await advanceTime(app, 2 * DAY);
    expect(ticks).toEqual(expected);
  });

  it.each([
    ["skip", "03:30:00", []],
    ["skip", "03:00:59", ["03:00"]],
    [undefined, "03:30:00", ["03:00"]],
    ["latest", "03:00:00", ["03:00"]],
    ["all", "03:30:00", ["01:00", "02:00", "03:00"]],
  ])("with missed %s and no worker until %s, publishes %j", async (missed, back, expected) => {
    const { app, ticks, findings } = await from("2027-01-01T00:10Z", { cron: "@hourly", missed });
    vi.setSystemTime(new Date(`2027-01-01T${back}Z`));
    expect(await findings()).toEqual(["overdue_timers"]);
    await app.drain();
    await advanceTime(app, HOUR);
    expect(hoursOf(ticks)).toEqual([...expected, "04:00"]);
  });

  it.each([
    [{ cron: "61 * * * *" }, "Invalid value for minute: 61"],
    [{ cron: "* * *" }, "is not valid"],
    [{ cron: "0 0 30 2 *" }, "never comes"],
    [{ cron: "2099-01-01T08:00:00" }, "is no cron expression"],
    [{ cron: "@daily", timeZone: "Mars/Olympus" }, "is no time zone"],
    [{ cron: "@daily", missed: "some" }, "missed must be"],
    [{}, "needs cron"],
  ])("refuses %j when it is declared", (options, message) => {
    expect(() => schedule("test.tick", options)).toThrow(message);
  });

  it("refuses a handler that ticks would never reach", async () => {
    const on = [schedule("test.tick", { cron: "@daily" })];
    await expect(store.open([handler("h", { on, mode: "sync", handle() {} })])).rejects.toThrow("Make it retryable");
  });
});

describe.each(SERVERS)("a schedule across nodes on %s", (kind) => {
  const store = useStore(kind, {});
  const owe = (db, hours: number) =>
    db.execute(
      sql.raw(`update vicander.schedules set next_at = date_trunc('hour', now(), 'UTC') - interval '${hours - 1} h'`),
    );

  it("publishes each missed tick once, however many nodes come back", async () => {
    const { ticks, handlers } = ticking({ cron: "@hourly", missed: "all" });
    const first = await store.open(handlers);
    await first.app.drain();
    await owe(first.db, 230);
    await Promise.all([first, store.join(handlers), store.join(handlers)].map(({ app }) => app.start()));
    await expect.poll(() => ticks.length).toBeGreaterThanOrEqual(230);
    expect(ticks).toEqual([...new Set(ticks)].sort());
    expect((await first.outbox.stats()).events).toBe(ticks.length);
  });

  it("keeps the earlier rule while a node runs it, then pays what that owes and takes the new one", async () => {
    const ticks = [];
    const old = await store.open(ticking({ cron: "@hourly" }, ticks).handlers, { outbox: { pollIntervalMs: HOUR } });
    await old.app.start();
    await old.app.drain();
    const next = store.join(ticking({ cron: "45 6 1 1 *" }, ticks).handlers);
    await next.app.drain();
    expect(await next.outbox.schedules()).toMatchObject([{ cron: "@hourly", active: true, lastAt: null }]);
    await old.app.stop();
    await owe(old.db, 3);
    await next.app.drain();
    expect(ticks).toEqual([expect.stringMatching(/:00:00$/)]);
    const changed = { cron: "45 6 1 1 *", timeZone: "UTC", nextAt: expect.stringContaining("-01-01T06:45:00") };
    expect(await next.outbox.schedules()).toMatchObject([changed]);
  });

  it("stops a schedule that has left the code, and forgets it with its handler", async () => {
    const old = await store.open(ticking({ cron: "@hourly", missed: "all" }).handlers);
    await old.app.drain();
    await owe(old.db, 3);
    const { app, outbox, findings } = store.join([]);
    await app.drain();
    expect(await outbox.schedules()).toMatchObject([{ active: false, lastAt: null }]);
    expect(await findings()).toEqual([]);
    await outbox.retire({ handler: "test.ticker" });
    expect(await outbox.schedules()).toEqual([]);
  });
});
