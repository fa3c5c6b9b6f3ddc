import { type Decimal, type EventJson, event, field, handler } from "@vicander/core";
import { expectTypeOf } from "vitest";

const Paid = event("shop.paid", { total: field.decimal() });

handler("every", { on: "*", mode: "retryable", handle: (given) => expectTypeOf(given).toEqualTypeOf<EventJson>() });
handler("one", { on: [Paid], mode: "sync", handle: ({ data }) => expectTypeOf(data.total).toEqualTypeOf<Decimal>() });
// @ts-expect-error no other text stands for events
handler("named", { on: "shop.paid", mode: "sync", handle() {} });

expectTypeOf(Paid.parse("{}").unwrap().data.total).toEqualTypeOf<Decimal>();
