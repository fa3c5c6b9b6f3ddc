import { available, waitFor } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { driverOn, gate, serverDrivers, sharedDatabase } from "../../fixtures/drivers.js";
import type { Driver, Limits } from "../driver.js";

/** Starts transactions that each keep their connection until told to end. */
function holders(driver: Driver) {
  const running: { share: Limits["share"]; end(): Promise<void> }[] = [];
  const all: Promise<void>[] = [];
  let over = false;
  const endAll = async () => {
    over = true;
    for (const { end } of [...running]) void end();
    await Promise.all(all);
  };
  onTestFinished(endAll);
  return {
    endAll,
    shares: () => running.map(({ share }) => share).sort(),
    until: (count: number) => waitFor(`${count} holders`, () => running.length === count),
    async endOldest() {
      await running[0]?.end();
    },
    start(count: number, share: Limits["share"]) {
      for (let started = 0; started < count; started++) {
        const done = gate();
        const run: Promise<void> = driver.begin({ share }, async () => {
          const holder = { share, end: () => done.open() ?? run };
          running.push(holder);
          if (!over) await done.opened;
          running.splice(running.indexOf(holder), 1);
        });
        all.push(run);
      }
    },
  };
}

describe.runIf(available.postgres).each(serverDrivers)("sharing a pool of $name", (client) => {
  const database = sharedDatabase({ holding: [] });

  it.each([
    ["calls", "deliveries"],
    ["deliveries", "calls"],
  ] as const)("lets %s fill an idle pool, and gives half to %s that come later", async (first, later) => {
    const pool = holders(driverOn(client, database.url, { max: 4 }));
    pool.start(30, first);
    await pool.until(4);
    pool.start(30, later);
    for (let turn = 1; turn <= 8; turn++) {
      await pool.endOldest().then(() => pool.until(4));
      if (turn >= 2) expect(pool.shares()).toEqual(["calls", "calls", "deliveries", "deliveries"]);
    }
  });

  it("keeps one connection from deliveries on a node that serves calls", async () => {
    const driver = driverOn(client, database.url, { max: 4 });
    const pool = holders(driver);
    await driver.direct.query("select 1");
    pool.start(10, "deliveries");
    await pool.until(3);
    expect(await driver.direct.query("select 1", [], { maxWaiting: 0 })).toHaveLength(1);
  });

  it("has calls and deliveries take turns on a pool of 1", async () => {
    const pool = holders(driverOn(client, database.url, { max: 1 }));
    pool.start(5, "calls");
    pool.start(5, "deliveries");
    const order = [];
    for (let turn = 0; turn < 4; turn++) {
      order.push(...(await pool.until(1).then(pool.shares)));
      await pool.endOldest();
    }
    expect(order).toEqual(["calls", "deliveries", "calls", "deliveries"]);
  });

  it.each([1, 2])("runs upkeep while a pool of %i is full and others wait", async (max) => {
    const driver = driverOn(client, database.url, { max });
    const pool = holders(driver);
    pool.start(10, "calls");
    await pool.until(max);
    const upkeep = { share: "upkeep" } as const;
    const beat = () => driver.direct.query("select $1::text as beat", ["yes"], upkeep);
    const beats = [beat(), beat(), beat(), driver.begin(upkeep, (own) => own.query("select 'yes' as beat"))];
    expect((await Promise.all(beats)).map(([row]) => row)).toEqual(Array(4).fill({ beat: "yes" }));
    await driver.ping(5000);
  });

  it("bounds a wait by the limits given and by the client's own, and loses no connection to it", async () => {
    const driver = driverOn(client, database.url, { max: 1, waitMs: 1000 });
    const pool = holders(driver);
    pool.start(1, "calls");
    await pool.until(1);
    const query = (limits: Limits) =>
      driver.direct.query("select 1", [], limits).catch(({ code, message }) => `${code}: ${message}`);
    expect(await Promise.all([{ waitMs: 20 }, { timeoutMs: 20 }, {}, { maxWaiting: 3 }].map(query))).toEqual([
      expect.stringMatching(/^overloaded.* 20 ms/),
      expect.stringMatching(/^database_unavailable.* 20 ms/),
      expect.stringMatching(/^database_unavailable.* 1000 ms/),
      expect.stringMatching(/^overloaded: 3 calls/),
    ]);
    await pool.endAll();
    expect(await query({ maxWaiting: 0 })).toHaveLength(1);
  });
});
