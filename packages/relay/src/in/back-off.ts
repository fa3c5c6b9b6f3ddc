import { setTimeout as pause } from "node:timers/promises";

const RETRY_MS = { least: 100, most: 2000 };

export function backOff(failures: number, signal: AbortSignal | undefined): Promise<void> {
  return pause(Math.min(RETRY_MS.least * 2 ** failures, RETRY_MS.most), undefined, { signal });
}
