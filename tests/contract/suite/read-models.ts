import { randomUUID } from "node:crypto";
import { Decimal, type DomainEvent, type EventOrigin } from "@vicander/model";
import { expect, it, onTestFinished } from "vitest";
import { Closed, Labelled, Posted } from "../fixtures/domain.js";
import type { Shop } from "../fixtures/shop.js";

export function readModels(shop: () => Shop) {
  const newSource = (): EventOrigin => ({ aggregateType: "Ledger", aggregateId: randomUUID() });

  async function rowAfter({ aggregateId }: EventOrigin, ...batches: DomainEvent[][]) {
    for (const batch of batches) {
      await shop().write(({ events }) => events.publish(...batch));
      await shop().app.drain();
    }
    return shop().read(({ ledgers }) => ledgers.find(aggregateId));
  }

  it.each(["together", "one by one"])(
    "sets, adds exactly and counts null as 0, with events delivered %s",
    async (pace) => {
      const source = newSource();
      const events = [
        Posted.create({ integer: 100 }, source),
        Closed.create({}, source),
        Posted.create({ integer: 5, bigint: 2n ** 53n, decimal: "0.1" }, source),
        Labelled.create({ label: "reopened" }, source),
        Posted.create({ integer: -7, bigint: 1n, decimal: "0.2" }, source),
      ];
      expect(await rowAfter(source, ...(pace === "together" ? [events] : events.map((event) => [event])))).toEqual({
        id: source.aggregateId,
        label: "reopened",
        integer: -2,
        bigint: 2n ** 53n + 1n,
        decimal: Decimal.from("0.3"),
      });
    },
  );

  it("creates no row for an update", async () => {
    const source = newSource();
    expect(await rowAfter(source, [Labelled.create({ label: "none" }, source)])).toBeUndefined();
  });

  it.each([
    ["integer", Number.MAX_SAFE_INTEGER, 1],
    ["bigint", 2n ** 63n - 1n, 1n],
  ])("makes a dead letter of a sum too large for its %s, and leaves the row readable", async (field, largest, one) => {
    const source = newSource();
    const letters: unknown[] = [];
    onTestFinished(shop().app.on("deadLetter", ({ handler }) => letters.push(handler)));
    const batches = [largest, one].map((amount) => [Posted.create({ [field]: amount }, source)]);
    expect([await rowAfter(source, ...batches), letters]).toMatchObject([{ [field]: largest }, ["Ledgers"]]);
  });
}
