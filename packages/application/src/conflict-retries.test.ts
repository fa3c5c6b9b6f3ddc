import { setTimeout as pause } from "node:timers/promises";
import { InfrastructureError } from "@vicander/application";
import { expect, it, onTestFinished, vi } from "vitest";
import { doing, openApp } from "./fixtures/harness.js";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn(async () => {}) }));

it("waits a fresh random part of a window that doubles from 10 ms to 500 ms", async () => {
  const random = vi.spyOn(Math, "random");
  onTestFinished(() => random.mockRestore());
  const parts = [0.5, 0.25, 0.75, 0, 0.5, 0.25, 0.5, 0.75];
  const lose = () => {
    random.mockReturnValue(parts.shift() ?? 0);
    throw new InfrastructureError("stale_aggregate", "Lost");
  };
  await expect(openApp().app.run(doing({}, lose, { retryOnConflict: 8 }), {})).rejects.toThrow("Lost");
  expect(vi.mocked(pause).mock.calls.map(([ms]) => ms)).toEqual([5, 5, 30, 0, 80, 80, 250, 375]);
});
