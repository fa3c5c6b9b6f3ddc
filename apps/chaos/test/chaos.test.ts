import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { available, fromSource, waitFor } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";

const MAIN = fileURLToPath(new URL("../src/main.ts", import.meta.url));
const CLEAN = { lost: 0, duplicated: 0, outOfOrder: 0, misfired: 0, unsettled: 0, unaccounted: 0, problems: [] };

function groupIsEmpty(group: number) {
  try {
    return !process.kill(-group, 0);
  } catch {
    return true;
  }
}

/** In a process group of its own, which shows whether it leaves anything running. */
function chaos(args: string) {
  const child = spawn(process.execPath, [...fromSource, MAIN, ...args.split(" ")], { detached: true });
  const group = Number(child.pid);
  onTestFinished(() => void (groupIsEmpty(group) || process.kill(-group, "SIGKILL")));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(async ([code]) => {
    await waitFor("its processes to be gone", () => groupIsEmpty(group));
    return { code, ...output };
  });
  return { child, output, ended };
}

describe.runIf(available.initdb)("a chaos run", { timeout: 300_000 }, () => {
  it("loses, doubles and reorders nothing through one fault of each kind", async () => {
    const { code, stdout, stderr } = await chaos("--events 1,000 --faults 9 --json").ended;
    const report = JSON.parse(stdout);
    expect(report, stderr).toMatchObject({ ...CLEAN, ok: true, faults: 9 });
    expect(Object.values(report.faultsByKind)).toEqual(Array(9).fill(1));
    expect(report.events).toBeGreaterThanOrEqual(1000);
    expect(Math.min(report.timers - report.cancelled, report.completed, report.aborted)).toBeGreaterThan(0);
    expect(code).toBe(0);
  });

  it.each([
    ["lose", "lost"],
    ["duplicate", "duplicated"],
    ["reorder", "outOfOrder"],
    ["unlock", "outOfOrder"],
  ])("fails when sabotaged to %s, by that count alone", async (sabotage, count) => {
    const { code, stdout, stderr } = await chaos(`--events 400 --faults 0 --sabotage ${sabotage} --json`).ended;
    const report = JSON.parse(stdout);
    expect(report, stderr).toMatchObject({ ...CLEAN, ok: false, [count]: expect.any(Number) });
    expect(report[count]).toBeGreaterThan(0);
    expect(code).toBe(1);
  });

  it("fails, and ends its processes, when it is interrupted", async () => {
    const { child, output, ended } = chaos("-- --faults 900");
    const underWay = () => output.stderr.includes("fault 1 of 900") || child.exitCode !== null;
    await waitFor("the first fault", underWay, { timeoutMs: 240_000 });
    child.kill("SIGTERM");
    const { code, stdout, stderr } = await ended;
    expect(stdout, stderr).toContain("Interrupted by SIGTERM.\nFAILED");
    expect(code).toBe(1);
  });
});

describe.runIf(available.initdb && available.nats)("a chaos run of two services", { timeout: 300_000 }, () => {
  it("loses, doubles and reorders nothing through one fault of each kind", async () => {
    const { code, stdout, stderr } = await chaos("--services --events 1,000 --faults 6 --timeout 240 --json").ended;
    const report = JSON.parse(stdout);
    expect(report, stderr).toMatchObject({ ...CLEAN, ok: true, faults: 6 });
    expect([code, Object.values(report.faultsByKind)]).toEqual([0, Array(6).fill(1)]);
    expect(report.events).toBeGreaterThanOrEqual(1000);
  });

  it("fails when an aggregate's events are spread over partitions", async () => {
    const { code, stdout, stderr } = await chaos("--services --events 400 --faults 0 --sabotage reorder --json").ended;
    const report = JSON.parse(stdout);
    expect(report, stderr).toMatchObject({ ...CLEAN, ok: false, outOfOrder: expect.any(Number) });
    expect([code, report.outOfOrder > 0]).toEqual([1, true]);
  });
});

it("refuses an option that it cannot read", async () => {
  const stderr = expect.stringMatching(/--events.*whole number/);
  expect(await chaos("--events 1.5 --json").ended).toEqual({ code: 2, stdout: "", stderr });
});
