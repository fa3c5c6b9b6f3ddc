import type { Sale } from "./backlog.js";

export interface Statement {
  readonly name: string;
  readonly text: string;
  readonly values: unknown[];
}

const ADD = "sales = totals.sales + excluded.sales, takings = totals.takings + excluded.takings";

/** A sale that comes out of turn leaves `last` at -1 for good. */
export const NEXT_LAST = "case when totals.last + 1 = excluded.last then excluded.last else -1 end";

export function addOne({ shopId, amount, number }: Sale): Statement {
  return {
    name: "add_one",
    text: `insert into totals (id, sales, takings, last) values ($1, 1, $2, $3)
      on conflict (id) do update set ${ADD}, last = ${NEXT_LAST}`,
    values: [shopId, amount, number],
  };
}

/** One row for each shop, in key order so that two batches cannot deadlock. */
export function addFolded(sales: readonly Sale[]): Statement {
  const byShop = new Map<string, { sales: number; takings: number }>();
  for (const { shopId, amount } of sales) {
    const sum = byShop.get(shopId) ?? { sales: 0, takings: 0 };
    sum.sales++;
    sum.takings += amount;
    byShop.set(shopId, sum);
  }
  const rows = [...byShop].sort(([left], [right]) => (left < right ? -1 : 1));
  return {
    name: "add_folded",
    text: `insert into totals (id, sales, takings, last)
      select *, 0 from unnest($1::uuid[], $2::bigint[], $3::bigint[]) on conflict (id) do update set ${ADD}`,
    values: [rows.map(([id]) => id), rows.map(([, sum]) => sum.sales), rows.map(([, sum]) => sum.takings)],
  };
}
