import assert from "node:assert/strict";
import { boundedContext, command, createApp, handler } from "@vicander/application";
import { httpApi } from "@vicander/http";
import {
  aggregate,
  type Change,
  entity,
  equals,
  event,
  field,
  onEach,
  onItem,
  pendingEvents,
  type Repository,
  repository,
  validate,
  valueObject,
  where,
} from "@vicander/model";
import { projection } from "@vicander/projection";
import { advanceTime, memoryStore } from "@vicander/testing";
import * as v from "valibot";
import { type Figure, overBest } from "../harness/figures.js";
import { measure, type Scenario } from "../harness/rounds.js";

const Counted = event("scaling.counted", { n: field.integer() });
const isOpen = where<Line>({ done: false }).otherwise("done", "It is done");

class Line extends entity("Line", { n: field.integer(), done: field.boolean().default(false) }, { identity: ["n"] }) {
  finish(verdicts: readonly boolean[]) {
    return this.operation("finish", { apply: (line) => line.set({ done: verdicts[this.n] }) });
  }
}

class Table extends valueObject("Table", { cells: field.map(field.integer()), row: field.array(field.integer()) }) {}

class Sheet extends aggregate(
  "Sheet",
  { id: field.integer(), group: field.integer(), lines: field.list(Line).check(v.maxLength(1e6)).default([]) },
  { identity: ["id"] },
) {
  count(...numbers: number[]) {
    return this.operation("count", { apply: (sheet) => numbers.reduce((it, n) => it.emit(Counted, { n }), sheet) });
  }

  remind(n: number) {
    const options = { key: String(n), afterMs: (n + 1) * 60_000 };
    return this.operation("remind", { apply: (sheet) => sheet.schedule(Counted, { n }, options) });
  }

  finishAll(verdicts: readonly boolean[]) {
    return this.operation("finishAll", {
      requires: this.lines.map(({ identity }) => onItem("lines", identity, isOpen)),
      apply: (sheet) =>
        this.lines.reduce<Change<Pick<typeof Sheet.fields, "lines">, true, string>>(
          (it, { identity }) => it.item("lines", identity, (line) => line.finish(verdicts)),
          sheet,
        ),
    });
  }
}

const Sheets = repository(Sheet, { findBy: ["group"] });
const Totals = projection("Totals", { id: field.integer(), sum: field.integer().default(0) }, { key: "id" }).on(
  Counted,
  ({ data }, row) => row.increment({ sum: data.n }),
);

const upTo = (size: number) => Array.from({ length: size }, (_, n) => n);
const blank = (id: number) => Sheet.create({ id, group: id }).unwrap();
const linesOf = (size: number) => upTo(size).map((n) => Line.create({ n }).unwrap());
const filled = (size: number) => Sheet.create({ id: 0, group: 0, lines: linesOf(size) }).unwrap();
const reminding = (size: number) => upTo(size).reduce((sheet, n) => sheet.remind(n).unwrap(), blank(0));

/** An app on the memory store, whose handler fails its first `failures` attempts. */
function start(failures = 0) {
  const seen = { attempts: 0 };
  const Note = handler("note", {
    on: [Counted],
    mode: "retryable",
    backoffMs: () => 3_600_000,
    handle() {
      if (seen.attempts++ < failures) throw new Error("Not yet");
    },
  });
  const silent = { debug() {}, info() {}, warn() {}, error() {} };
  const app = createApp({ store: memoryStore([Sheets, Totals]), handlers: [Note, Totals], logger: silent });
  const run = (work: (sheets: Repository<Sheet, "group">) => Promise<unknown>) => {
    const execute = async (_: unknown, uses: { sheets: Repository<Sheet, "group"> }) => void (await work(uses.sheets));
    return app.run(command("Work", { description: "Work", input: {}, uses: { sheets: Sheets }, execute }), {});
  };
  const saveEach = async (sheets: readonly Sheet[]) => {
    for (const sheet of sheets) await run((stored) => stored.save(sheet));
  };
  return { app, seen, run, saveEach };
}

/** Prepares `size` units of work, and gives the part to time. */
type Path = (size: number) => Promise<() => unknown> | (() => unknown);

/** Each with its usual size. */
const PATHS: Readonly<Record<string, readonly [size: number, path: Path]>> = {
  "Chained operations that emit": [
    4000,
    (size) => () => {
      const last = upTo(size).reduce((sheet, n) => sheet.count(n).unwrap(), blank(0));
      assert.equal(pendingEvents(last).length, size);
    },
  ],
  "Chained operations that schedule": [4000, (size) => () => reminding(size)],
  "Events in one operation, saved": [
    2000,
    (size) => () =>
      start().saveEach([
        blank(0)
          .count(...upTo(size))
          .unwrap(),
      ]),
  ],
  "A rule and an operation on each item": [
    2000,
    (size) => {
      const sheet = filled(size);
      return () => assert.ok(sheet.finishAll(upTo(size).map(() => true)).value?.lines.every(({ done }) => done));
    },
  ],
  "A list: create, toJSON, parse, validate and onEach": [
    2000,
    (size) => () => {
      const sheet = validate(Sheet.parse(filled(size).toJSON()).unwrap()).unwrap();
      assert.ok(onEach("lines", isOpen).isSatisfiedBy(sheet));
    },
  ],
  "A map and an array: create, toJSON, parse and equals": [
    4000,
    (size) => () => {
      const row = upTo(size);
      const table = Table.create({ row, cells: Object.fromEntries(row.map((n) => [`cell ${n}`, n])) }).unwrap();
      assert.ok(equals(table, Table.parse(table.toJSON()).unwrap()));
    },
  ],
  "A list: save, load, reverse and save": [
    1000,
    (size) => () =>
      start().run(async (sheets) => {
        await sheets.save(filled(size));
        const sheet = await sheets.get("0");
        await sheets.save(sheet.update({ lines: sheet.lines.toReversed() }).unwrap());
      }),
  ],
  "Saves with nextId and findBy": [
    300,
    (size) => async () => {
      const { run } = start();
      for (const group of upTo(size)) {
        await run(async (sheets) => {
          assert.equal((await sheets.findBy("group", group)).length, 0);
          await sheets.save(Sheet.create({ id: await sheets.nextId(), group }).unwrap());
        });
      }
    },
  ],
  "Saves with findBy, in one transaction": [
    300,
    (size) => () =>
      start().run(async (sheets) => {
        for (const n of upTo(size)) {
          await sheets.save(blank(n));
          assert.equal((await sheets.findBy("group", n)).length, 1);
        }
      }),
  ],
  "Commands that queue for one lock": [
    300,
    async (size) => {
      const { run, saveEach } = start();
      await saveEach([blank(0)]);
      const change = () => run(async (sheets) => sheets.save(await sheets.get("0", { lock: true })));
      return () => Promise.all(upTo(size).map(change));
    },
  ],
  "Rows read in slices": [
    500,
    async (size) => {
      const { run, saveEach } = start();
      await saveEach(upTo(size).map(blank));
      return () =>
        run(async (sheets) => {
          let [slice, read] = [await sheets.slice(), 0];
          for (; slice.nextCursor; slice = await sheets.slice({ after: slice.nextCursor }))
            read += slice.entries.length;
          assert.equal(read + slice.entries.length, size);
        });
    },
  ],
  "A drain into a handler that fails once, and a projection": [
    500,
    async (size) => {
      const { app, seen, saveEach } = start(size);
      await saveEach(upTo(size).map((n) => blank(n).count(n).unwrap()));
      return async () => {
        await advanceTime(app, 7_200_000);
        assert.equal(seen.attempts, 2 * size);
      };
    },
  ],
  "Timers of one aggregate, saved and fired": [
    300,
    (size) => async () => {
      const { app, seen, saveEach } = start();
      await saveEach([reminding(size)]);
      await advanceTime(app, (size + 1) * 60_000);
      assert.equal(seen.attempts, size);
    },
  ],
  "Starting an app with as many handlers, use cases and routes": [
    300,
    (size) => () => {
      const handlers = upTo(size).map((n) => handler(`on${n}`, { on: [event(`e${n}`)], mode: "sync", handle() {} }));
      const commands = upTo(size).map((n) => command(`Do${n}`, { description: "Do", input: {}, execute() {} }));
      const contexts = [boundedContext("All", { description: "All", commands, handlers })];
      const app = createApp({ store: memoryStore([]), contexts });
      httpApi(app, { title: "All", version: "1", authenticate: "none", commands });
    },
  ],
};

/** The microseconds that a unit takes, over `times` runs. */
async function timeUnit(path: Path, size: number, times: number): Promise<number> {
  let elapsedMs = 0;
  for (const _ of upTo(times)) {
    const work = await path(size);
    const started = performance.now();
    await work();
    elapsedMs += performance.now() - started;
  }
  return (elapsedMs * 1000) / (size * times);
}

export const scaling: Scenario = async ({ rounds }) => {
  const pairs: Figure[][] = [];
  for (const [name, [size, path]] of Object.entries(PATHS)) {
    // Both do as much work, so that garbage is collected during both.
    const trials = [
      { label: `${name}, ${10 * size}`, run: () => timeUnit(path, 10 * size, 1) },
      { label: `${name}, ${size}`, run: () => timeUnit(path, size, 10) },
    ];
    pairs.push(await measure(rounds, "µs", trials));
  }
  return { figures: pairs.flat(), ratios: { scaling: Math.max(...pairs.map((pair) => overBest(pair))) } };
};
