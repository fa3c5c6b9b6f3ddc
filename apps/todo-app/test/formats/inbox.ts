// The todo app has no inbox, and a dump must hold what one stores.
import { event, inbox, memoryTransport } from "@vicander/relay";

export const wire = memoryTransport();
export const FromShop = inbox("todo.from_shop", { from: wire, events: [event("shop.order_placed")] });
export const orderMessage = { specversion: "1.0", id: "1", source: "/shop", type: "shop.order_placed", data: {} };
