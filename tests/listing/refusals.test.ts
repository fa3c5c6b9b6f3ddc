import { inspect } from "node:util";
import { allOf, specification, where } from "@vicander/model";
import { beforeAll, describe, expect, it } from "vitest";
import { Cell, inMemory, Thing } from "./fixtures/things.js";

const use = inMemory();
const call = (method: "list" | "count" | "page" | "slice" | "findMany", criteria: unknown): Promise<unknown> =>
  use(({ things }): Promise<unknown> => things[method](criteria as never));
const refusal = (code: string, message: RegExp) => ({
  kind: "business",
  code,
  message: expect.stringMatching(message),
});
const nested = (levels: number) =>
  Array.from({ length: levels - 1 }).reduce((inner) => ({ $and: [inner] }), { rank: 0 });

beforeAll(() =>
  use(async ({ things, cells }) => {
    for (let rank = 0; rank < 25; rank += 1) await things.save(Thing.create({ rank, name: `thing ${rank}` }).unwrap());
    for (const column of [1, 2]) await cells.save(Cell.create({ row: "a", column }).unwrap());
  }),
);

describe("a filter", () => {
  const cyclic: Record<string, unknown> = {};
  cyclic.$not = cyclic;

  it.each<[string, unknown, RegExp]>([
    ["is a string", '{"rank":1}', /^filter: must be an object/],
    ["is an array", [], /^filter: must be an object/],
    ["misspells a field", { nmae: "" }, /^filter.nmae: is not a field. Did you mean "name"/],
    ["names an inherited member", JSON.parse('{"__proto__":1}'), /__proto__: is not a field/],
    ["names a field that is no scalar", { tags: "a" }, /kind array, which cannot be filtered/],
    ["has an unknown connective", { $nor: [] }, /is not one of \$and, \$or and \$not/],
    ["has an unknown operator", { rank: { $gt: 1 } }, /^filter.rank.\$gt: is not an operator. Did you mean "gt"/],
    ["has no operator", { rank: {} }, /has no operator/],
    ["has an undefined value", { note: undefined }, /^filter.note: is undefined/],
    ["has an undefined operand", { rank: { gt: undefined } }, /is undefined/],
    ["has an undefined pattern", { name: { contains: undefined } }, /is undefined/],
    ["has a hole in a list", { rank: { in: Array(1) } }, /^filter.rank.in.0: is undefined/],
    ["has an undefined branch", { $or: [{}, undefined] }, /^filter.\$or.1: must be an object/],
    ["has branches that are no array", { $and: {} }, /must be an array of filters/],
    ["has a list that is no array", { rank: { notIn: 1 } }, /must be an array of values/],
    ["has a bare list", { rank: [1, 2] }, /use \{ "in"/],
    ["compares with null", { rank: { lt: null } }, /cannot compare with null/],
    ["has null as text for a number", { weight: "null" }, /Pass null itself/],
    ["has a value of another type", { rank: 1.5 }, /must be a whole number/],
    ["has NaN", { weight: { gt: Number.NaN } }, /finite/],
    ["has an impossible date", { day: "2026-02-30" }, /must be a real date/],
    ["has a value outside an enum", { state: "closed" }, /must be one of: open, done, Late/],
    ["has a NUL", { name: "a\0" }, /NUL/],
    ["has half a surrogate pair", { name: { in: ["\ud83d"] } }, /surrogate/],
    ["has a NUL in a pattern", { name: { like: "\0" } }, /NUL/],
    ["has half a surrogate pair in a search", { name: { contains: "\ud83d" } }, /surrogate/],
    ["has a pattern that is no string", { name: { like: 1 } }, /must be a string/],
    ["has a pattern for a UUID", { token: { like: "0%" } }, /matches text/],
    ["has a pattern that ends in an escape", { name: { ilike: "\\\\\\" } }, /lone backslash/],
    ["is too deep", nested(33), /^filter: is nested more than 32 levels/],
    ["contains itself", cyclic, /more than 32 levels/],
    ["has too many conditions", { $or: Array(1001).fill({ rank: 1 }) }, /more than 1000 conditions/],
    [
      "has too many empty branches",
      {
        $or: Array(501)
          .fill([{}, { $or: [] }])
          .flat(),
      },
      /more than 1000 conditions/,
    ],
    [
      "has too many values",
      { rank: { in: Array(5001).fill(1), notIn: Array(5000).fill(1) } },
      /more than 10000 values/,
    ],
    ["has too long a value", { name: "x".repeat(100_001) }, /longer than 100000/],
    ["has too long a pattern", { name: { like: "x".repeat(1001) } }, /longer than 1000/],
  ])("is refused when it %s", async (_, filter, message) => {
    await expect(call("list", { filter })).rejects.toMatchObject(refusal("invalid_filter", message));
  });

  it("may be as deep as the limit", async () => {
    expect(await call("count", { filter: nested(32) })).toBe(1);
  });

  it("may ask about values that the field's checks would refuse", async () => {
    expect(await call("count", { filter: { batch: { gt: 0 } } })).toBe(25);
  });

  it("is refused without its value, and without control characters, in the error", async () => {
    const wrongValue = await call("list", { filter: { secret: { in: ["hunter2\0"] } } }).catch((error) => error);
    expect(wrongValue).toMatchObject({ violations: [{ path: ["filter", "secret", "in", 0] }] });
    expect(inspect(wrongValue, { depth: null })).not.toContain("hunter2");
    await expect(call("list", { filter: { "a\0\u001b[2J": 1 } })).rejects.toThrow(/^\P{Cc}+$/u);
  });
});

describe("criteria", () => {
  it("may be as a query string gives them", async () => {
    const filter = { rank: { gte: "5" }, flag: { ne: "true" } };
    const page = await call("page", { filter, order: [["rank", "DESC"]], page: "2", pageSize: " 1 " });
    expect(page).toMatchObject({ entries: [{ rank: 23 }], page: 2, totalPages: 20 });
  });

  it("give 20 rows to a page or slice by default, and every row to a list", async () => {
    const blank = { filter: null, spec: null, order: null, limit: null, after: "" };
    const results = await Promise.all([call("page", undefined), call("slice", blank), call("list", undefined)]);
    expect(results).toMatchObject([
      { entries: { length: 20 }, totalPages: 2 },
      { entries: { length: 20 } },
      { length: 25 },
    ]);
  });

  it("give an empty first page and no pages when nothing matches", async () => {
    expect(await call("page", { filter: { rank: -1 } })).toEqual({
      entries: [],
      page: 1,
      pageSize: 20,
      totalEntries: 0,
      totalPages: 0,
    });
  });

  it.each<[Parameters<typeof call>[0], unknown, string, RegExp]>([
    ["list", "rank", "invalid_filter", /^criteria: must be an object/],
    ["list", { where: { rank: 1 } }, "invalid_filter", /^where: is not an option/],
    ["list", { spec: { rank: 1 } }, "invalid_filter", /^spec: must be a specification/],
    ["findMany", "id", "invalid_filter", /^ids: must be an array/],
    ["list", { order: "name" }, "invalid_order", /must be an array/],
    ["list", { order: ["name", "asc"] }, "invalid_order", /must be a field and a direction/],
    ["list", { order: [["name; drop table things", "asc"]] }, "invalid_order", /is not a field/],
    ["list", { order: [["tags", "asc"]] }, "invalid_order", /cannot be filtered or sorted/],
    ["list", { order: [["name", 1]] }, "invalid_order", /must be "asc" or "desc"/],
    ["list", { order: Array(2).fill(["name", "asc"]) }, "invalid_order", /listed twice/],
    ["list", { order: Array(17).fill(["name", "asc"]) }, "invalid_order", /more than 16/],
    ["slice", { order: [["secret", "asc"]] }, "invalid_order", /^order.secret: is sensitive/],
    ["list", { limit: 0 }, "invalid_page", /^limit: must be a whole number from 1/],
    ["page", { page: 0 }, "invalid_page", /^page:/],
    ["page", { page: 1.5 }, "invalid_page", /^page:/],
    ["page", { page: 1e21 }, "invalid_page", /^page:/],
    ["page", { page: "two" }, "invalid_page", /^page:/],
    ["page", { pageSize: 101 }, "invalid_page", /^pageSize: .* to 100$/],
    ["slice", { limit: 101 }, "invalid_page", /^limit: .* to 100$/],
  ])("are refused by %s: %j", async (method, criteria, code, message) => {
    await expect(call(method, criteria)).rejects.toMatchObject(refusal(code, message));
  });

  it("cannot hold a rule with a part that has no filter", async () => {
    const inMemoryOnly = specification({ code: "x", message: "x", test: (thing: Thing) => thing.tags.length > 0 });
    const spec = allOf(where<Thing>({ rank: 1 }).otherwise("y", "y"), inMemoryOnly);
    await expect(call("list", { spec })).rejects.toMatchObject({ code: "invalid_definition" });
  });
});

describe("a cursor", () => {
  const order = [["rank", "asc"]] as const;
  const first = async () => (await use(({ things }) => things.slice({ order, limit: 1 }))).nextCursor ?? "";
  const edited = (edit: (parts: unknown[]) => unknown) => (cursor: string) =>
    Buffer.from(JSON.stringify(edit(JSON.parse(Buffer.from(cursor, "base64url").toString())))).toString("base64url");

  it("is safe in a URL, and still works when pasted with a line break", async () => {
    const cursor = await first();
    expect(encodeURIComponent(cursor)).toBe(cursor);
    expect(await call("slice", { order, limit: 1, after: `${cursor}\n` })).toMatchObject({ entries: [{ rank: 1 }] });
  });

  it.each<[string, (cursor: string) => unknown]>([
    ["is a number", () => 7],
    ["is cut short", (cursor) => cursor.slice(0, -3)],
    ["has a stray character", (cursor) => `${cursor}!`],
    ["is too long", (cursor) => cursor.repeat(20_000)],
    ["holds no array", edited(() => ({}))],
    ["is of another format", edited((parts) => parts.with(0, 2))],
    ["lacks a value", edited((parts) => parts.slice(0, -1))],
    ["has a value of another type", edited((parts) => parts.with(2, "1 or true"))],
    ["has null for a required field", edited((parts) => parts.with(2, null))],
  ])("is refused when it %s", async (_, damage) => {
    await expect(call("slice", { order, after: damage(await first()) })).rejects.toMatchObject(
      refusal("invalid_cursor", /is not a cursor/),
    );
  });

  it("is refused in another order or listing", async () => {
    const { nextCursor: ofCells } = await use(({ cells }) => cells.slice({ limit: 1 }));
    const after = await first();
    for (const criteria of [
      { after, order: [["rank", "desc"]] },
      { after, order: [["batch", "asc"]] },
      { after: ofCells },
    ]) {
      await expect(call("slice", criteria)).rejects.toMatchObject(
        refusal("invalid_cursor", /another listing or order/),
      );
    }
  });

  it("is not issued when it would be too long to take back", async () => {
    const sliced = inMemory()(async ({ things }) => {
      for (const name of ["a".repeat(800_000), "b"]) await things.save(Thing.create({ name }).unwrap());
      return things.slice({ order: [["name", "asc"]], limit: 1 });
    });
    await expect(sliced).rejects.toMatchObject(refusal("invalid_order", /too long for a cursor/));
  });
});
