import { randomUUID } from "node:crypto";
import { allOf, anyOf, type Filter, not, where } from "@vicander/model";
import { beforeAll, expect, it } from "vitest";
import type { Account } from "../fixtures/domain.js";
import { newAccount, type Shop } from "../fixtures/shop.js";

const ROWS = [
  { owner: "ann", number: "3", balance: 9 },
  { owner: "bob", number: null, balance: 10 },
  { owner: "cy", number: "1", balance: 10 },
  { owner: "dee 100%", number: null, balance: 100 },
  { owner: "eve'; --", number: "2", balance: -1 },
];
const initials = (accounts: Account[]) => accounts.map(({ owner }) => owner[0]).join("");
const rule = (filter: Filter<Account>) => where(filter).otherwise("no", "no");

export function listing(shop: () => Shop) {
  const branch = randomUUID();
  const spec = rule({ branch });
  const order = [["owner", "asc"]] as const;
  beforeAll(async () => {
    for (const row of ROWS) await shop().save(newAccount({ ...row, branch }));
  });

  it.each<[Filter<Account>, string]>([
    [{ balance: 10 }, "bc"],
    [{ balance: { gt: 9, lte: 100 } }, "bcd"],
    [{ balance: { gte: 9, lt: 100 } }, "abc"],
    [{ number: null }, "bd"],
    [{ number: { ne: null } }, "ace"],
    [{ number: { ne: "1" } }, "abde"],
    [{ number: { in: ["1", null] } }, "bcd"],
    [{ number: { notIn: ["1", "2"] } }, "abd"],
    [{ $not: { number: { gt: "1" } } }, "bcd"],
    [{ $or: [{ owner: "ann" }, { number: null, balance: 100 }] }, "ad"],
    [{ $or: [] }, ""],
    [{ $and: [] }, "abcde"],
    [{ balance: { in: [] } }, ""],
    [{ number: { notIn: [] } }, "abcde"],
    [{ owner: { like: "_o%" } }, "b"],
    [{ owner: { like: "A%" } }, ""],
    [{ owner: { ilike: "A%" } }, "a"],
    [{ owner: { contains: "%" } }, "d"],
    [{ owner: "eve'; --" }, "e"],
    [{ version: 1, createdAt: { gt: new Date(0) } }, "abcde"],
  ])("lists and counts %j", async (filter, expected) => {
    const [rows, count] = await shop().read(({ accounts }) =>
      Promise.all([accounts.list({ spec, filter, order }), accounts.count({ spec, filter })]),
    );
    expect([initials(rows), count]).toEqual([expected, expected.length]);
  });

  it("searches by a composed specification, which agrees in memory", async () => {
    const composed = anyOf(
      rule({ balance: { lt: 0 } }),
      not(rule({ number: { gte: "1" } }), { code: "x", message: "x" }),
    );
    const all = await shop().read(({ accounts }) => accounts.list({ spec, order }));
    const found = await shop().read(({ accounts }) => accounts.list({ spec: allOf(spec, composed), order }));
    expect([initials(found), initials(all.filter(composed.isSatisfiedBy))]).toEqual(["bde", "bde"]);
  });

  it("sorts numbers as numbers, and stops at the limit", async () => {
    const rows = await shop().read(({ accounts }) =>
      accounts.list({ spec, order: [["balance", "desc"], ...order], limit: 4 }),
    );
    expect(initials(rows)).toBe("dbca");
  });

  it.each([
    [1, "ab"],
    [3, "e"],
    [4, ""],
  ])("gives page %i with its totals", async (page, expected) => {
    const { entries, ...totals } = await shop().read(({ accounts }) =>
      accounts.page({ spec, order, page, pageSize: 2 }),
    );
    expect([initials(entries), totals]).toEqual([expected, { page, pageSize: 2, totalEntries: 5, totalPages: 3 }]);
  });

  it.each([
    ["asc", ["ce", "ab", "d"]],
    ["desc", ["bd", "ae", "c"]],
  ] as const)("slices through nulls, %s", async (direction, expected) => {
    const slices: string[] = [];
    let after: string | null = null;
    do {
      const criteria = { spec, order: [["number", direction], ...order], limit: 2, after } as const;
      const slice: { entries: Account[]; nextCursor: string | null } = await shop().read(({ accounts }) =>
        accounts.slice(criteria),
      );
      slices.push(initials(slice.entries));
      after = slice.nextCursor;
    } while (after && slices.length <= ROWS.length);
    expect(slices).toEqual(expected);
  });

  it("keeps its place while rows come and go, the cursor's own included", async () => {
    const filter = { branch: randomUUID() };
    const add = (owner: string) => shop().save(newAccount({ ...filter, owner }));
    const [b] = [await add("b"), await add("d")];
    const { nextCursor: after } = await shop().read(({ accounts }) => accounts.slice({ filter, order, limit: 1 }));
    await shop().write(({ accounts }) => accounts.delete(b));
    await Promise.all([add("a"), add("c")]);
    const rest = await shop().read(({ accounts }) => accounts.slice({ filter, order, limit: 2, after }));
    expect([initials(rest.entries), rest.nextCursor]).toEqual(["cd", null]);
  });

  it("takes a filter and a spec that are both at every size limit", async () => {
    const values = Array.from({ length: 10_000 }, (_, index) => index);
    const filter = {
      balance: { in: values },
      $and: values.slice(0, 998).map((n) => ({ owner: { ne: `${n}` } })),
      branch,
    };
    expect(await shop().read(({ accounts }) => accounts.count({ filter, spec: rule(filter) }))).toBe(4);
  });

  it("lets a command carry on after criteria were refused", async () => {
    const outcome = await shop().write(async ({ accounts }) => [
      await accounts.list({ filter: { branch: "not-an-id" } }).catch(({ code }) => code),
      await accounts.list({ filter: { owner: { like: "a\\" } } }).catch(({ code }) => code),
      await accounts.count({ spec }),
    ]);
    expect(outcome).toEqual(["invalid_filter", "invalid_filter", 5]);
  });
}
