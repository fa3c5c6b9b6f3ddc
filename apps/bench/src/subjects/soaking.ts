import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { clockMs } from "../harness/clock.js";
import { openBusyShop, SellAndRemind, type Stamp, stamps } from "../workload/busy-shop.js";
import { PlaceOrder } from "../workload/orders.js";
import type { OrderItem } from "./commands.js";

export interface SoakRole {
  readonly url: string;
  readonly keepMs: number;
  /** With it the process is the writer, and without it the worker. */
  readonly commandsPerSecond?: number;
}

export interface ProcessSample {
  readonly residentMegabytes: number;
  readonly heapMegabytes: number;
  /** Those since the last sample. */
  readonly stamps: readonly Stamp[];
}

type Shop = ReturnType<typeof openBusyShop>;

const ORDERS = 500;
/** One command in this many is sent again, as by a caller that got no answer. */
const REPEAT_EVERY = 10;

const leaving = new AbortController();
let leave: (() => Promise<number>) | undefined;

/** Commands start on time whether or not earlier ones have ended, so a stall cannot lower the rate. */
async function write({ app }: Shop, inputs: readonly OrderItem[], perSecond: number): Promise<number> {
  async function send(input: OrderItem, repeats: boolean): Promise<void> {
    const options = { idempotencyKey: crypto.randomUUID() };
    const result = await app.run(SellAndRemind, input, options);
    if (repeats)
      assert.deepEqual(await app.run(SellAndRemind, input, options), result, "A repeat gets the first result");
  }
  const running = new Set<Promise<unknown>>();
  const started = clockMs();
  let sent = 0;
  for (; !leaving.signal.aborted; sent++) {
    await pause(Math.max(0, started + (sent * 1000) / perSecond - clockMs()));
    const input = inputs[sent % inputs.length] ?? assert.fail("There are no orders");
    const sending: Promise<unknown> = send(input, sent % REPEAT_EVERY === 0).then(() => running.delete(sending));
    running.add(sending);
  }
  await Promise.all(running);
  return sent;
}

export async function joinSoak({ url, keepMs, commandsPerSecond }: SoakRole): Promise<void> {
  const shop = openBusyShop(url, keepMs);
  await shop.app.start({ deliver: !commandsPerSecond });
  const inputs: OrderItem[] = [];
  while (commandsPerSecond && inputs.length < ORDERS) {
    const order = await shop.app.run(PlaceOrder, { items: 20 });
    inputs.push({ orderId: order.id, itemId: order.items.at(-1)?.id ?? "" });
  }
  const sent = commandsPerSecond ? write(shop, inputs, commandsPerSecond) : Promise.resolve(0);
  leave = () => sent.finally(shop.close);
}

export function sampleSoak(): ProcessSample {
  const { rss, heapUsed } = process.memoryUsage();
  return { residentMegabytes: rss / 2 ** 20, heapMegabytes: heapUsed / 2 ** 20, stamps: stamps.splice(0) };
}

/** Resolves with the number of commands that this process sent, without repeats. */
export function leaveSoak(): Promise<number> {
  leaving.abort();
  return leave?.() ?? assert.fail("This process is in no soak");
}
