import { createApp } from "@vicander/application";
import { event, field, inbox, memoryTransport, port, provide, relay } from "@vicander/relay";
import { webhookEndpoint } from "@vicander/relay/webhook";
import { memoryStore } from "@vicander/testing";
import { expectTypeOf } from "vitest";

const Placed = event("shop.placed", { sku: field.string() });
const Paid = event("shop.paid", { cents: field.integer() });
const Directory = port("Directory").of<{ name(): Promise<string> }>();
const wire = memoryTransport();

const Out = relay("out", {
  on: [Placed, Paid],
  uses: { directory: Directory },
  to: async ({ type }, { directory }) => (type === (await directory.name()) ? wire : null),
  map(each, { directory }) {
    expectTypeOf(directory.name).returns.resolves.toBeString();
    if (each.type === Placed.type) return { sku: each.data.sku };
    expectTypeOf(each.data.cents).toBeNumber();
    return null;
  },
});
const In = inbox("in", { from: [wire, wire], events: [Placed, Paid] });
const Hook = inbox("hook", { from: webhookEndpoint({ secrets: "" }), events: [Paid] });

const adapters = [provide(Directory, () => ({ name: async () => "shop" }))];
createApp({ store: memoryStore([]), adapters, handlers: [Out, In, Hook] });
// @ts-expect-error nothing provides what the relay uses
createApp({ store: memoryStore([]), handlers: [Out] });

// @ts-expect-error the event has no such field
relay("out", { on: [Placed], to: wire, map: ({ data }) => ({ cents: data.cents }) });
// @ts-expect-error only null sends nothing
relay("out", { on: [Placed], to: wire, map() {} });
// @ts-expect-error a relay sends one event at a time
relay("out", { on: [Placed], to: wire, batch: 5 });

expectTypeOf(Hook.fetch).toEqualTypeOf<(request: Request) => Promise<Response>>();
expectTypeOf(In).not.toHaveProperty("fetch");
// @ts-expect-error an endpoint is no partition
inbox("in", { from: [webhookEndpoint({ secrets: "" })], events: [Paid] });
// @ts-expect-error parse is synchronous
inbox("in", { from: wire, events: [Paid], parse: async () => null });
