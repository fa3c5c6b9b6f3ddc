import { type Host, Observer } from "@vicander/core/internal";
import { runningFrame } from "./frame.js";

const runningClockAhead = () => runningFrame()?.host.clock.aheadMs ?? 0;

export function createClock(): Host["clock"] {
  const clock = {
    aheadMs: 0,
    now: () => Date.now() + clock.aheadMs,
    advance(ms: number) {
      Observer.clocksAhead.add(runningClockAhead);
      clock.aheadMs += ms;
    },
  };
  return clock;
}
