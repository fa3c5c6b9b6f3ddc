// A worker runs many test files, so that libraries load once. This gives each the state of a new process: the
// workspace's modules are evaluated again, and what a file may leave behind is undone.
import { context, metrics, propagation, trace } from "@opentelemetry/api";
import { afterAll, vi } from "vitest";

vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  for (const api of [context, metrics, propagation, trace]) api.disable();
});
