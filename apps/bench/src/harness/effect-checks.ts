import assert from "node:assert/strict";
import type { CallRecord } from "../subjects/consuming.js";
import { type Backlog, waves } from "../workload/backlog.js";

export interface TotalsRow {
  readonly id: string;
  readonly sales: number;
  readonly takings: number;
  readonly last: number;
}

/** Throws unless each sale was added to its shop's row exactly once and, if `inOrder`, in its turn. */
export function checkTotals(rows: readonly TotalsRow[], backlog: Backlog, inOrder: boolean): void {
  const takings = new Map<string, number>();
  for (const wave of waves(backlog)) {
    for (const { shopId, amount } of wave) takings.set(shopId, (takings.get(shopId) ?? 0) + amount);
  }
  const sales = backlog.events / backlog.aggregates;
  assert.equal(rows.length, backlog.aggregates, "There is a row for each shop");
  for (const row of rows) {
    assert.deepEqual({ ...row }, { id: row.id, sales, takings: takings.get(row.id), last: inOrder ? sales : row.last });
  }
}

/** Throws unless each sale was passed on once, each after its shop's last had ended, and at most `limit` at a time. */
export function checkCalls(calls: readonly CallRecord[], { events }: Backlog, limit: number): void {
  assert.equal(calls.length, events, "There is a call for each sale");
  const latest = new Map<string, CallRecord>();
  let running: CallRecord[] = [];
  for (const call of calls.toSorted((left, right) => left.startedAt - right.startedAt)) {
    const before = latest.get(call.shopId);
    assert.equal(call.number, (before?.number ?? 0) + 1, "A shop's sales come in order");
    assert.ok(!before || before.endedAt <= call.startedAt, "A shop's sales do not overlap");
    latest.set(call.shopId, call);
    running = [...running.filter(({ endedAt }) => endedAt > call.startedAt), call];
    assert.ok(running.length <= limit, `At most ${limit} calls run at once`);
  }
}
