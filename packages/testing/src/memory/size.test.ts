import { command, createApp, handler, query } from "@vicander/application";
import { aggregate, type Criteria, event, field, type Repository, repository } from "@vicander/model";
import { advanceTime, memoryStore } from "@vicander/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const Rung = event("rung", { n: field.integer() });

class Bell extends aggregate(
  "Bell",
  { id: field.integer(), tower: field.integer(), pitch: field.integer() },
  { identity: ["id"] },
) {
  ring(n: number) {
    return this.operation("ring", { apply: (bell) => bell.emit(Rung, { n }) }).unwrap();
  }

  ringAfter(n: number, minutes: number) {
    const options = { key: String(n), afterMs: minutes * 60_000 };
    return this.operation("ringAfter", { apply: (bell) => bell.schedule(Rung, { n }, options) }).unwrap();
  }
}

const Bells = repository(Bell, { findBy: ["tower"] });
type Stored = Repository<Bell, "tower">;

const upTo = (size: number) => Array.from({ length: size }, (_, n) => n);
const bellOf = (id: number, tower = 0, pitch = 0) => Bell.create({ id, tower, pitch }).unwrap();

function start(handle: (n: number) => void = () => {}) {
  const Hear = handler("hear", {
    on: [Rung],
    mode: "retryable",
    backoffMs: () => 3_600_000,
    handle: ({ data }) => handle(data.n),
  });
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const app = createApp({ store: memoryStore([Bells]), handlers: [Hear], logger });
  const common = { description: "Work", input: {}, uses: { bells: Bells } };
  return {
    app,
    run: <T>(work: (bells: Stored) => Promise<T>) =>
      app.run(command("Work", { ...common, execute: (_, { bells }) => work(bells) }), {}),
    read: <T>(work: (bells: Pick<Stored, "list">) => Promise<T>) =>
      app.run(query("Read", { ...common, execute: (_, { bells }) => work(bells) }), {}),
  };
}

test("listings agree with the rows, through commits, rollbacks and a transaction's own writes", async () => {
  const small = fc.nat(3);
  const write = fc.record({ id: fc.nat(30), tower: small, pitch: small, deletes: fc.nat(4).map((n) => n === 0) });
  const transaction = fc.record({ writes: fc.array(write, { size: "medium", maxLength: 20 }), commits: fc.boolean() });

  async function compare(bells: Stored, rows: ReadonlyMap<number, Bell>) {
    const all = [...rows.values()].sort((a, b) => b.pitch - a.pitch || a.id - b.id);
    const order: Criteria<Bell>["order"] = [
      ["pitch", "desc"],
      ["id", "asc"],
    ];
    for (const [filter, wanted] of [
      [{}, all],
      [{ tower: 1 }, all.filter(({ tower }) => tower === 1)],
      [{ tower: 0, pitch: 2 }, all.filter(({ tower, pitch }) => tower === 0 && pitch === 2)],
      [{ tower: { gt: 1 } }, all.filter(({ tower }) => tower > 1)],
    ] as const) {
      const ids = wanted.map(({ id }) => id);
      const sliced: Bell[] = [];
      let after: string | null = null;
      do {
        const slice = await bells.slice({ filter, order, after, limit: 1 });
        sliced.push(...slice.entries);
        after = slice.nextCursor;
      } while (after);
      const { entries, totalEntries } = await bells.page({ filter, order, page: 2, pageSize: 2 });
      expect([sliced.map(({ id }) => id), entries.map(({ id }) => id), totalEntries]).toEqual([
        ids,
        ids.slice(2, 4),
        ids.length,
      ]);
    }
  }

  await fc.assert(
    fc.asyncProperty(fc.array(transaction, { maxLength: 8 }), async (transactions) => {
      const { run } = start();
      const rollback = new Error("Rolled back");
      let committed = new Map<number, Bell>();
      for (const { writes, commits } of transactions) {
        const rows = new Map(committed);
        await run(async (bells) => {
          for (const [index, { id, deletes, tower, pitch }] of writes.entries()) {
            if (index === 5) await compare(bells, rows);
            const stored = rows.get(id);
            if (stored && deletes) await bells.delete(stored).then(() => rows.delete(id));
            else rows.set(id, await bells.save(stored?.update({ tower, pitch }).unwrap() ?? bellOf(id, tower, pitch)));
          }
          await compare(bells, rows);
          if (!commits) throw rollback;
          committed = rows;
        }).catch((error) => expect(error).toBe(rollback));
        await run((bells) => compare(bells, committed));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a transaction does not list what a nested command wrote before it failed", async () => {
  const { app } = start();
  const common = { description: "Work", input: {} };
  const Failing = command("Failing", {
    ...common,
    uses: { bells: Bells },
    async execute(_, { bells }) {
      await bells.save((await bells.get("1")).update({ tower: 2 }).unwrap());
      await bells.save(bellOf(2, 1));
      throw new Error(`Found ${(await bells.findBy("tower", 1)).map(({ id }) => id)}`);
    },
  });
  const Outer = command("Outer", {
    ...common,
    uses: { bells: Bells, failing: Failing },
    async execute(_, { bells, failing }) {
      await bells.save(bellOf(1, 1));
      await expect(failing({})).rejects.toThrow("Found 2");
      return (await bells.findBy("tower", 1)).map(({ id }) => id);
    },
  });
  expect(await app.run(Outer, {})).toEqual([1]);
});

test("a query lists its snapshot while others commit", async () => {
  const { run, read } = start();
  await run((bells) => Promise.all(upTo(50).map((id) => bells.save(bellOf(id, 1)))));
  const first = { filter: { tower: 1 }, limit: 2 };
  let resume = () => {};
  const moved = new Promise<void>((resolve) => {
    resume = resolve;
  });
  const reading = read(async (bells) => [await bells.list(first), await moved.then(() => bells.list(first))]);
  await run(async (bells) => bells.save((await bells.get("0")).update({ tower: 2 }).unwrap()));
  expect((await read((bells) => bells.list(first))).map(({ id }) => id)).toEqual([1, 2]);
  resume();
  expect((await reading).flat().map(({ id }) => id)).toEqual([0, 1, 0, 1]);
});

test("thousands of timers fire in the order of their times, each as it was last set", async () => {
  const heard: number[] = [];
  const { app, run } = start((n) => heard.push(n));
  const minutesOf = (n: number) => 1 + ((n * 7919) % 2000);
  const early = upTo(2000).reduce((bell, n) => bell.ringAfter(n, 1 + n), bellOf(1));
  const saved = await run((bells) => bells.save(early));
  await run((bells) => bells.save(upTo(2000).reduce((bell, n) => bell.ringAfter(n, minutesOf(n)), saved)));
  await advanceTime(app, 2001 * 60_000);
  expect(heard).toEqual(upTo(2000).sort((a, b) => minutesOf(a) - minutesOf(b)));
});

test("each of many failing events holds back its own aggregate alone", async () => {
  const heard: number[] = [];
  const failing = new Set(upTo(500).map((n) => 4 * n));
  const { app, run } = start((n) => {
    if (failing.delete(n)) throw new Error("Not yet");
    heard.push(n);
  });
  await run((bells) =>
    Promise.all(
      upTo(1000).map((id) =>
        bells.save(
          bellOf(id)
            .ring(2 * id)
            .ring(2 * id + 1),
        ),
      ),
    ),
  );
  await app.drain();
  expect(heard.splice(0)).toEqual(upTo(2000).filter((n) => n % 4 >= 2));
  await advanceTime(app, 7_200_000);
  expect(heard).toEqual(upTo(2000).filter((n) => n % 4 < 2));
});

test("commands that wait for one lock get it in turn, also after one of them fails", async () => {
  const { run } = start();
  await run((bells) => bells.save(bellOf(1)));
  const raise = (n: number) =>
    run(async (bells) => {
      const bell = await bells.get("1", { lock: true });
      await bells.save(bell.update({ pitch: bell.pitch + 1 }).unwrap());
      if (n % 2 === 1) throw new Error("Undone");
      return bell.pitch;
    }).catch(() => "undone");
  expect(await Promise.all(upTo(1000).map(raise))).toEqual(upTo(1000).map((n) => (n % 2 === 1 ? "undone" : n / 2)));
});
