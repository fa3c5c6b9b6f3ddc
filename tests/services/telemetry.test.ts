import { Events, event, handler, inbox, memoryTransport, relay } from "@vicander/relay";
import { describe, expect, it } from "vitest";
import { recordMetrics } from "../fixtures/metrics.js";
import { useStore } from "../fixtures/stores.js";
import { finishedSpans } from "../serving/fixtures/traced-shop.js";

describe("two services", () => {
  const store = useStore("memory", {});

  it("share one trace, and count their messages", async () => {
    const collect = recordMetrics();
    const Placed = event("placed");
    const wire = memoryTransport();
    const shop = await store.open([relay("out", { on: [Placed], to: wire })]);
    const Pick = handler("pick", { on: [Placed], mode: "retryable", handle() {} });
    const warehouse = await store.open([inbox("in", { from: wire, events: [Placed] }), Pick]);
    await shop.run({ events: Events }, ({ events }) =>
      events.publish(Placed.create({}, { aggregateType: "A", aggregateId: "1" })),
    );
    await shop.app.drain();
    await warehouse.app.drain();

    const spans = finishedSpans();
    const lineage = (span) =>
      span ? [...lineage(spans.find(({ spanId }) => spanId === span.parentId)), span.name] : [];
    expect(lineage(spans.at(-1))).toEqual([
      "command Run",
      "process placed",
      "send placed",
      "receive placed",
      "process placed",
    ]);

    wire.put("?");
    await warehouse.app.drain();
    const all = await collect();
    expect(all.find(({ descriptor }) => descriptor.name === "vicander.inbox.messages").dataPoints).toMatchObject([
      { value: 1, attributes: { "vicander.outcome": "stored", "messaging.consumer.group.name": "in" } },
      { value: 1, attributes: { "vicander.outcome": "kept", "error.type": "malformed_message" } },
    ]);
  });
});
