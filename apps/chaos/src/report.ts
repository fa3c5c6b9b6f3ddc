import type { Audit } from "./audit.js";
import type { TimeAudit } from "./audit-time.js";
import type { FaultKind } from "./faults.js";

export interface Report extends Audit, TimeAudit {
  readonly ok: boolean;
  readonly seed: number;
  /** How many were injected. */
  readonly faults: number;
  readonly faultsByKind: Readonly<Partial<Record<FaultKind, number>>>;
  /** What else went wrong: a stall, a process that crashed or would not stop, the time limit. */
  readonly problems: readonly string[];
  readonly seconds: number;
}

export function describe(report: Report): string {
  const kinds = Object.entries(report.faultsByKind).map(([kind, count]) => `${kind} ${count}`);
  const line = (label: string, count: number, note = "") =>
    `${label.padEnd(13)}${count.toLocaleString("en-US").padStart(9)}  ${note}`.trimEnd();
  return [
    line("events", report.events),
    line("faults", report.faults, kinds.join(", ")),
    line("lost", report.lost),
    line("duplicated", report.duplicated),
    line("out of order", report.outOfOrder),
    line("repeated", report.repeated, "by the non-transactional handler, which may"),
    line("timers", report.timers, `${report.cancelled} of them cancelled in time`),
    line("misfired", report.misfired),
    line("sagas", report.completed + report.aborted, `${report.aborted} of them aborted`),
    line("unsettled", report.unsettled),
    line("unaccounted", report.unaccounted, "stock and money"),
    ...report.problems,
    `${report.ok ? "Passed" : "FAILED"} in ${report.seconds} s, with seed ${report.seed}.`,
  ].join("\n");
}
