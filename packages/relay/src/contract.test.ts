import { memoryTransport } from "@vicander/relay";
import { transportContract } from "@vicander/relay/contract";
import { expect, it } from "vitest";

const inMemory = (change = (wire) => wire) =>
  transportContract(() => {
    const wire = change(memoryTransport());
    return { destination: wire, source: () => wire, unroutable: wire.unroutable };
  });

it.each(inMemory())("the memory transport $name", ({ run }) => expect(run()).resolves.toBeUndefined());

it.each([
  [
    "keeps each key's order",
    (wire) => ({
      ...wire,
      send: async (message) => void setTimeout(() => wire.send(message), JSON.parse(message.body).n % 2 ? 0 : 50),
    }),
  ],
  ["never takes an unroutable", (wire) => ({ ...wire, unroutable: wire })],
])("a transport can fail '%s'", async (name, breaking) => {
  const { run } = inMemory(breaking).find((test) => test.name.startsWith(name));
  await expect(run()).rejects.toMatchObject({ code: "ERR_ASSERTION" });
});
