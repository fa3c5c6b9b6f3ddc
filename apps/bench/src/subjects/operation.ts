import assert from "node:assert/strict";
import { itemChecks, Order } from "../workload/orders.js";

const DURATION_MS = 150;

/** The microseconds that it takes to change the last item of an order in memory. */
export function timeOperation(items: number): number {
  const order = Order.withItems(items);
  const last = order.items.at(-1);
  assert.ok(last);
  const checksBefore = itemChecks.count;
  const started = performance.now();
  let operations = 0;
  let changed = order;
  for (; performance.now() - started < DURATION_MS; operations++) changed = order.addOne(last.id).unwrap();
  const elapsedMs = performance.now() - started;
  assert.equal(changed.items.at(-1)?.quantity, 1);
  assert.equal(itemChecks.count - checksBefore, operations, "Only the changed item is validated again");
  return (elapsedMs * 1000) / operations;
}
