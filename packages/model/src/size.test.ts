import { command, createApp, Timers } from "@vicander/application";
import {
  aggregate,
  type Change,
  entity,
  event,
  field,
  onItem,
  pendingEvents,
  repository,
  restore,
  where,
} from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import * as v from "valibot";
import { describe, expect, test } from "vitest";

const Counted = event("counted", { n: field.integer() });

class Cell extends entity("Cell", { n: field.integer(), hits: field.integer().default(0) }, { identity: ["n"] }) {
  hit(_others: readonly unknown[] = [], by = 1) {
    return this.operation("hit", { apply: (cell) => cell.set({ hits: this.hits + by }) });
  }
}

const FIELDS = {
  cells: field.list(Cell).default([]),
  few: field.list(Cell).check(v.maxLength(2)).default([]),
  oneHit: field
    .list(Cell)
    .check(v.check((cells) => cells.filter(({ hits }) => hits > 0).length <= 1))
    .default([]),
};
type Editing = Change<typeof FIELDS, true, string>;

class Sheet extends aggregate("Sheet", FIELDS) {
  edit(apply: (sheet: Editing) => Editing, _others: readonly unknown[] = []) {
    return this.operation("edit", { apply });
  }
}

const upTo = (size: number) => Array.from({ length: size }, (_, n) => n);
const cellsOf = (size: number) => upTo(size).map((n) => Cell.create({ n }).unwrap());
const hitsIn = (cells: readonly Cell[] = []) => cells.map(({ hits }) => hits);
const count = (sheet: Sheet, n: number) => sheet.edit((it) => it.emit(Counted, { n })).unwrap();
const counted = (sheet: Sheet) => pendingEvents(sheet).map(({ data }) => Object(data).n);
const hitting =
  (key: keyof typeof FIELDS, ids: readonly number[]) =>
  (sheet: Editing): Editing =>
    ids.reduce((it, n) => it.item(key, String(n), (cell) => cell.hit()), sheet);

describe("a long chain of operations", () => {
  test("keeps its events in order, and each branch has its own", () => {
    const trunk = upTo(20_000).reduce(count, Sheet.create({}).unwrap());
    const left = count(trunk, -1);
    expect(counted(left)).toEqual([...upTo(20_000), -1]);
    expect(counted(trunk)).toEqual(upTo(20_000));
    expect(counted(count(count(trunk, -2), -3)).slice(19_999)).toEqual([19_999, -2, -3]);
    expect(counted(count(left, -4)).slice(19_999)).toEqual([19_999, -1, -4]);
    expect(pendingEvents(left)).toBe(pendingEvents(left));
    expect(Object.isFrozen(pendingEvents(left))).toBe(true);
  });

  test("applies its timer changes in order, and not those of another branch", async () => {
    const remind = (sheet: Sheet, n: number) =>
      sheet.edit((it) => it.schedule(Counted, { n }, { key: `${n}`, afterMs: 1e6 }).unschedule(`${n - 2}`)).unwrap();
    const sheet = upTo(3000).reduce(remind, Sheet.create({}).unwrap());
    remind(sheet, 3000);
    const Sheets = repository(Sheet);
    const Save = command("Save", {
      description: "Save",
      input: {},
      uses: { sheets: Sheets, timers: Timers },
      async execute(_, { sheets, timers }) {
        await sheets.save(sheet);
        return timers.list({ aggregateType: "Sheet", aggregateId: sheet.id });
      },
    });
    const timers = await createApp({ store: memoryStore([Sheets]) }).run(Save, {});
    expect(timers.map(({ key }) => key)).toEqual(["2998", "2999"]);
  });
});

describe("many items in one operation", () => {
  test("each step sees the last, the result is frozen, and the original is untouched", () => {
    const before = Sheet.create({ cells: cellsOf(10_000) }).unwrap();
    const after = before.edit(hitting("cells", [...upTo(10_000).reverse(), 7])).unwrap();
    expect(hitsIn(after.cells)).toEqual(upTo(10_000).map((n) => (n === 7 ? 2 : 1)));
    expect(Object.isFrozen(after.cells)).toBe(true);
    expect(hitsIn(after.edit(hitting("cells", [0, 0])).value?.cells)[0]).toBe(3);
    expect([new Set(hitsIn(before.cells)), after.cells[0]?.hits]).toEqual([new Set([0]), 1]);
  });

  test("a list that is set between two steps is searched anew", () => {
    const sheet = Sheet.create({ cells: cellsOf(3) }).unwrap();
    const reversed = (it: Editing) => hitting("cells", [0, 1])(it).set({ cells: sheet.cells.toReversed() });
    expect(hitsIn(sheet.edit((it) => hitting("cells", [0, 0])(reversed(it))).value?.cells)).toEqual([0, 0, 2]);
  });

  test("a late step that finds no item fails the whole", () => {
    const sheet = Sheet.create({ cells: cellsOf(3) }).unwrap();
    expect(sheet.edit(hitting("cells", [0, 1, 9])).error).toMatchObject({
      code: "item_not_found",
      details: { id: "9" },
    });
    expect(hitsIn(sheet.cells)).toEqual([0, 0, 0]);
  });

  test("the list's checks hold after every step", () => {
    const sheet = Sheet.create({ oneHit: cellsOf(2) }).unwrap();
    const undone = sheet.edit((it) => hitting("oneHit", [0, 1])(it).item("oneHit", "0", (cell) => cell.hit([], -1)));
    expect(undone.error?.violations).toMatchObject([{ code: "invalid_value", path: ["oneHit"] }]);
    const tooLong = restore(Sheet, { few: upTo(3).map((n) => ({ n })) }, { version: 1 }).unwrap();
    expect(tooLong.edit(hitting("few", [0, 1])).error?.violations).toMatchObject([{ path: ["few"] }]);
  });

  test("of two stored items with one identity, the first is changed", () => {
    const sheet = restore(Sheet, { cells: [{ n: 1 }, { n: 1 }] }, { version: 1 }).unwrap();
    expect(hitsIn(sheet.edit(hitting("cells", [1, 1, 1])).value?.cells)).toEqual([3, 0]);
  });

  test("an item's operation refuses a copy among arguments that its aggregate was not given", () => {
    const sheet = Sheet.create({ cells: cellsOf(2) }).unwrap();
    const handOn = (others: readonly unknown[]) =>
      sheet.edit((it) => it.item("cells", "0", (cell) => cell.hit(others)), sheet.cells);
    expect(handOn(sheet.cells).ok).toBe(true);
    expect(handOn([Object.create(Cell.prototype)]).error?.code).toBe("unsealed");
  });

  test("a rule on each item reports the right one", () => {
    const sheet = Sheet.create({ cells: cellsOf(5000) }).unwrap();
    const hit = sheet.edit(hitting("cells", [3, 4321])).unwrap();
    const untouched = where<Cell>({ hits: 0 }).otherwise("hit", "It was hit");
    const violations = upTo(5001).flatMap((n) => onItem("cells", String(n), untouched).evaluate(hit));
    expect(violations.map(({ code, path }) => [code, ...path])).toEqual([
      ["hit", "cells", 3],
      ["hit", "cells", 4321],
      ["item_not_found", "cells"],
    ]);
  });
});
