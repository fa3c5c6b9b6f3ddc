import { command, createApp } from "@vicander/application";
import { event, field, saga } from "@vicander/saga";
import { memoryStore } from "@vicander/testing";
import { expectTypeOf, test } from "vitest";

const Placed = event("shop.placed", { quantity: field.integer() });
const release = command("Release", { description: "Release", input: { quantity: field.integer() }, execute: () => 1 });
const Checkout = saga(
  "shop.checkout",
  { id: field.uuid(), paid: field.boolean().default(false) },
  { key: "id", uses: { release } },
);

test("a step knows its event, state and compensations", () => {
  Checkout.startOn(Placed, async ({ data }, saga, uses) => {
    expectTypeOf(saga.state.paid).toEqualTypeOf<boolean>();
    expectTypeOf(await uses.release(data)).toEqualTypeOf<number>();
    // @ts-expect-error The key cannot change.
    saga.set({ id: "1" });
    // @ts-expect-error No such command.
    saga.compensateWith("refund", data);
    // @ts-expect-error Not that command's input.
    saga.compensateWith("release", { quantity: "1" });
  });
});

test("an app needs the saga's table", () => {
  createApp({ store: memoryStore([Checkout]), handlers: [Checkout] });
  // @ts-expect-error The store does not hold it.
  createApp({ store: memoryStore([]), handlers: [Checkout] });
});
