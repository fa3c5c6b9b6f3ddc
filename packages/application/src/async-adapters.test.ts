import { command, Events, event, handler, port, provide } from "@vicander/application";
import { expect, it, vi } from "vitest";
import { openApp } from "./fixtures/harness.js";

const Vault = port("Vault").of<{ secret: string }>();
const uses = { vault: Vault };
const Peek = command("Peek", { description: "Test", input: {}, uses, execute: (_, { vault }) => vault.secret });

it("awaits an async factory for authorize, execute, nested commands and handlers, once per transaction", async () => {
  const Opened = event("vault.opened");
  const seen: unknown[] = [];
  const handlers = (["sync", "retryable"] as const).map((mode) =>
    handler(mode, { on: [Opened], mode, uses, handle: (_, { vault }) => seen.push(vault.secret) }),
  );
  const Open = command("Open", {
    description: "Test",
    input: {},
    uses: { ...uses, peek: Peek, events: Events },
    authorize: (_, { vault }) => vault.secret === "s",
    async execute(_, { vault, peek, events }) {
      seen.push(vault.secret, await peek({}));
      await events.publish(Opened.create({}, { aggregateType: "Vault", aggregateId: "1" }));
    },
  });
  const create = vi.fn(async () => ({ secret: "s" }));
  const { app } = openApp({ handlers, adapters: [provide(Vault, create)] });
  await app.run(Open, {});
  await app.drain();
  expect(seen).toEqual(["s", "s", "s", "s"]);
  expect(create).toHaveBeenCalledTimes(2);
});

it("fails the use case whose factory rejects, and asks the factory again in the same transaction", async () => {
  const create = vi.fn().mockRejectedValueOnce(new Error("sealed")).mockResolvedValue({ secret: "s" });
  const Twice = command("Twice", {
    description: "Test",
    input: {},
    uses: { peek: Peek },
    execute: async (_, { peek }) => [await peek({}).catch((error) => error.message), await peek({})],
  });
  expect(await openApp({ adapters: [provide(Vault, create)] }).app.run(Twice, {})).toEqual(["sealed", "s"]);
});
