import { type Filter, where } from "@vicander/model";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { arbitraries } from "./fixtures/arbitraries.js";
import { Cell, everySlice, ids, inMemory, inPostgres, type Repositories, Thing } from "./fixtures/things.js";

const seed = Number(process.env.LISTING_SEED ?? 20261225);
const runs = (count: number) => ({ seed, numRuns: count * Number(process.env.LISTING_RUNS_FACTOR ?? 1) });
const memory = inMemory();
let postgres: Awaited<ReturnType<typeof inPostgres>>;
let random: ReturnType<typeof arbitraries>;
let rows: Thing[];

const onBoth = <T>(work: (repositories: Repositories) => Promise<T>) => Promise.all([postgres.use(work), memory(work)]);
const asRequest = (filter: unknown) =>
  JSON.parse(JSON.stringify(filter, (_, value) => (typeof value === "bigint" ? `${value}` : value)));

beforeAll(async () => {
  postgres = await inPostgres();
  const collation = await postgres.collate("pg_c_utf8", "C.utf8", "C");
  random = arbitraries({ foldsAllScripts: collation !== "C" });
  const inputs = fc.sample(fc.noBias(random.row), { seed, numRuns: 80 });
  const created = inputs.map((input) => Thing.create(input).unwrap());
  const words = new Set(fc.sample(random.word, { seed, numRuns: 12 }).map((word) => `r${word}r`));
  const grid = [...words].flatMap((row) => [2, 10].map((column) => Cell.create({ row, column }).unwrap()));
  await onBoth(({ things, cells }) =>
    Promise.all([...created.map((one) => things.save(one)), ...grid.map((one) => cells.save(one))]),
  );
  rows = await postgres.use(({ things }) => things.list());
});
afterAll(() => postgres?.close());

describe("on random rows", () => {
  async function expectAgreement(filter: Filter<Thing>, order: never) {
    const [inSql, inStore] = await onBoth(({ things }) => things.list({ filter, order }));
    expect(ids(inStore)).toEqual(ids(inSql));

    const selected = ids(inSql).sort();
    const { isSatisfiedBy } = where(filter).otherwise("no", "no");
    expect(ids(rows.filter(isSatisfiedBy))).toEqual(selected);
    const others = ids(rows).filter((id) => !selected.includes(id));
    expect(ids(await postgres.use(({ things }) => things.list({ filter: { $not: asRequest(filter) } })))).toEqual(
      others,
    );
    return selected.length > 0 && others.length > 0;
  }

  it.each([
    ["filter", 200],
    ["search", 100],
  ] as const)(
    "SQL, the memory store and where() agree on any %s, and its negation gives the other rows",
    async (kind, count) => {
      let telling = 0;
      await fc.assert(
        fc.asyncProperty(random[kind], random.order, async (filter, order) => {
          if (await expectAgreement(filter, order)) telling += 1;
        }),
        runs(count),
      );
      // Filters that select all or nothing would agree without showing much.
      expect(telling).toBeGreaterThan(count / 5);
    },
  );

  it("where() answers the same for a plain copy of a row, except by a ref to a number", () => {
    const usable = random.filter.filter((filter) => !fc.stringify(filter).includes('"bin"'));
    fc.assert(
      fc.property(usable, (filter) => {
        const { isSatisfiedBy } = where(filter).otherwise("no", "no");
        const some = rows.slice(0, 20);
        expect(some.map((row) => isSatisfiedBy({ ...row } as Thing))).toEqual(some.map(isSatisfiedBy));
      }),
      runs(150),
    );
  });

  async function expectWholeListing({ things }: Repositories, filter: Filter<Thing>, order: never, size: number) {
    const listed = ids(await things.list({ filter, order }));
    expect(ids(await everySlice(things, { filter, order, limit: size }))).toEqual(listed);
    const totalPages = Math.ceil(listed.length / 30);
    for (let page = 1; page <= totalPages; page += 1) {
      const { entries, ...totals } = await things.page({ filter, order, page, pageSize: 30 });
      expect(ids(entries)).toEqual(listed.slice((page - 1) * 30, page * 30));
      expect(totals).toMatchObject({ totalEntries: listed.length, totalPages });
    }
  }
  const paging = () =>
    [fc.oneof(fc.constant({}), random.filter), random.order, fc.integer({ min: 3, max: 17 })] as const;

  it("slices and pages in any order have no gap or repeat", () =>
    fc.assert(
      fc.asyncProperty(...paging(), async (...criteria) => {
        await onBoth((repositories) => expectWholeListing(repositories, ...criteria));
      }),
      runs(60),
    ));

  it.each([
    [[]],
    [[["column", "desc"]]],
    [
      [
        ["column", "asc"],
        ["row", "desc"],
      ],
    ],
  ] as const)("a composite identity breaks ties alike, in the order %j", async (order) => {
    const [inSql, inStore] = await onBoth(({ cells }) => everySlice(cells, { order, limit: 3 }));
    expect(ids(inSql)).toEqual(ids(inStore));
    expect(inSql).toEqual(await postgres.use(({ cells }) => cells.list({ order })));
  });

  it("slices and pages have no gap or repeat under a language's collation", async ({ skip }) => {
    if (!(await postgres.collate("en-x-icu", "en_US.utf8"))) skip("The server has no English collation");
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom("name", "note"),
        fc.constantFrom("asc", "desc"),
        fc.integer({ min: 3, max: 9 }),
        (name, direction, size) =>
          postgres.use((repositories) => expectWholeListing(repositories, {}, [[name, direction]] as never, size)),
      ),
      runs(6),
    );
  });
});
