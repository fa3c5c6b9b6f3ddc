import { setTimeout as pause } from "node:timers/promises";
import { clockMs } from "../harness/clock.js";
import { type Contender, systemOf } from "../systems/contender.js";
import type { Consumer } from "../systems/system.js";
import type { Sale } from "../workload/backlog.js";

export interface CallRecord extends Pick<Sale, "shopId" | "number"> {
  readonly startedAt: number;
  readonly endedAt: number;
}

export interface ConsumerReport {
  readonly calls: readonly CallRecord[];
  /** The process's peak resident memory. */
  readonly peakMegabytes: number;
}

let consumer: Consumer | undefined;
let calls: CallRecord[] = [];

/** A handler whose effect is `call` waits for `callMs`. */
export async function open(url: string, contender: Contender, callMs: number): Promise<void> {
  calls = [];
  consumer = await (await systemOf(contender)).consumer(url, contender, async ({ shopId, number }) => {
    const startedAt = clockMs();
    const ms = shopId === contender.slow?.shopId ? contender.slow.ms : callMs;
    if (ms > 0) await pause(ms);
    calls.push({ shopId, number, startedAt, endedAt: clockMs() });
  });
}

export async function start(): Promise<void> {
  await consumer?.start();
}

export function countCalls(): number {
  return calls.length;
}

export async function close(): Promise<ConsumerReport> {
  await consumer?.close();
  return { calls, peakMegabytes: process.resourceUsage().maxRSS / 1024 };
}
