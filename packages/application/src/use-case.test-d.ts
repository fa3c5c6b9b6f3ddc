import {
  boundedContext,
  command,
  createApp,
  field,
  HealthQuery,
  handler,
  ok,
  port,
  provide,
  query,
} from "@vicander/application";
import { memoryStore } from "@vicander/testing";
import { expectTypeOf, it } from "vitest";
import { Account, Accounts, account, Deposited, Noted, Open } from "./fixtures/bank.js";

const description = "Test";
const app = createApp({ store: memoryStore([Accounts]) });

it("gives the caller the declared output, or else the unwrapped result", () => {
  const output = { owner: field.string() };
  const Narrow = query("Narrow", { description, input: {}, output, execute: () => account("ann") });
  const Whole = query("Whole", {
    description,
    input: {},
    output: Account,
    execute: async () => Account.create({ owner: "ann" }),
  });
  const Plain = command("Plain", { description, input: {}, execute: async () => ok(1) });
  expectTypeOf(app.run(Narrow, {})).resolves.toEqualTypeOf<{ readonly owner: string }>();
  expectTypeOf(app.run(Whole, {})).resolves.toEqualTypeOf<Account>();
  expectTypeOf(app.run(Plain, {})).resolves.toEqualTypeOf<number>();
  expectTypeOf(app.run(HealthQuery, {})).resolves.toHaveProperty("findings");
  // @ts-expect-error The result lacks `owner`.
  query("Wrong", { description, input: {}, output, execute: () => ({ name: "ann" }) });
});

it("takes a context only if the app has what its parts use", () => {
  const Mailer = port("Mailer").of<object>();
  const Mail = handler("mail", { on: [Noted], mode: "sync", uses: { mailer: Mailer }, handle() {} });
  const contexts = [boundedContext("Bank", { description, commands: [Open], handlers: [Mail] })];
  const adapters = [provide(Mailer, () => ({}))];
  expectTypeOf(createApp({ store: memoryStore([Accounts]), adapters, contexts })).toHaveProperty("run");
  // @ts-expect-error No adapter for Mailer.
  createApp({ store: memoryStore([Accounts]), contexts });
  // @ts-expect-error No store for Account.
  createApp({ store: memoryStore([]), adapters, contexts });
});

it("narrows a family's event by its type, and a listener's payload by its name", () => {
  handler("family", {
    on: [Deposited, Noted],
    mode: "sync",
    handle(event) {
      if (event.type === "bank.noted") expectTypeOf(event.data.text).toBeString();
      else expectTypeOf(event.data.amount).toBeNumber();
    },
  });
  app.on("retry", (payload) => expectTypeOf(payload).toEqualTypeOf<{ command: string; retry: number }>());
});
