import { setTimeout as pause } from "node:timers/promises";
import { available } from "@vicander/tooling/test";
import { describe, expect, it, vi } from "vitest";
import { newAccount, writing } from "../fixtures/bank.js";
import { bankOn, failureOf, serverDrivers, sharedDatabase } from "../fixtures/drivers.js";

vi.mock("node:timers/promises", { spy: true });

describe.runIf(available.postgres).each(serverDrivers)("retries on $name", (driver) => {
  const database = sharedDatabase();

  it("has the losers of one conflict wait for different times", async () => {
    const bank = bankOn(driver, database.url);
    const stale = newAccount();
    await bank.save(stale);
    const Lose = writing(({ accounts }) => accounts.save(stale), { retryOnConflict: 1 });
    vi.mocked(pause).mockClear();
    await Promise.all(Array.from({ length: 20 }, () => failureOf(bank.app.run(Lose, {}))));
    expect(new Set(vi.mocked(pause).mock.calls.map(([ms]) => ms)).size).toBeGreaterThanOrEqual(20);
  });
});
