import type { Audit } from "./audit.js";
import type { TimeAudit } from "./audit-time.js";
import type { Options } from "./options.js";

export interface Report extends Audit, TimeAudit {
  readonly ok: boolean;
  readonly seed: number;
  /** How many were injected. */
  readonly faults: number;
  readonly faultsByKind: Readonly<Record<string, number>>;
  /** What else went wrong: a stall, a process that crashed or would not stop, the time limit. */
  readonly problems: readonly string[];
  readonly seconds: number;
}

/** What a run did, before it is judged. */
export interface Run {
  readonly seed: number;
  readonly kinds: readonly string[];
  readonly injected: readonly string[];
  readonly problems: readonly string[];
  readonly seconds: number;
}

/** Takes the faults that `faults` yields, until it ends or fails. */
export async function follow(
  { seed, faults: planned }: Options,
  kinds: readonly string[],
  faults: AsyncIterable<string>,
  log: (line: string) => void,
): Promise<Run> {
  const seconds = () => Math.round(performance.now() / 1000);
  const injected: string[] = [];
  const problems: string[] = [];
  try {
    for await (const kind of faults) log(`${seconds()} s: fault ${injected.push(kind)} of ${planned}, ${kind}`);
  } catch (error) {
    problems.push(error instanceof Error ? error.message : String(error));
  }
  return { seed, kinds, injected, problems, seconds: seconds() };
}

export function reportOf({ seed, kinds, injected, problems, seconds }: Run, counts: Audit & TimeAudit): Report {
  const { lost, duplicated, outOfOrder, misfired, unsettled, unaccounted } = counts;
  return {
    ok: lost + duplicated + outOfOrder + misfired + unsettled + unaccounted + problems.length === 0,
    seed,
    ...counts,
    faults: injected.length,
    faultsByKind: Object.fromEntries(kinds.map((kind) => [kind, injected.filter((one) => one === kind).length])),
    problems,
    seconds,
  };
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
    line("repeated", report.repeated, "where that is allowed"),
    line("timers", report.timers, `${report.cancelled} of them cancelled in time`),
    line("misfired", report.misfired),
    line("sagas", report.completed + report.aborted, `${report.aborted} of them aborted`),
    line("unsettled", report.unsettled),
    line("unaccounted", report.unaccounted, "stock and money"),
    ...report.problems,
    `${report.ok ? "Passed" : "FAILED"} in ${report.seconds} s, with seed ${report.seed}.`,
  ].join("\n");
}
