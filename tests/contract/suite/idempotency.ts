import { randomUUID } from "node:crypto";
import { type CallContext, command } from "@vicander/application";
import { field } from "@vicander/model";
import { expect, it } from "vitest";
import { Account } from "../fixtures/domain.js";
import { newAccount, type Shop, uses } from "../fixtures/shop.js";

export function idempotency(shop: () => Shop) {
  function opening({ failures = 0 } = {}) {
    const [branch, idempotencyKey] = [randomUUID(), randomUUID()];
    let runs = 0;
    const declare = (name: string) =>
      command(name, {
        description: "Opens an account",
        input: { owner: field.string() },
        output: Account,
        uses,
        async execute({ owner }, { accounts }) {
          const saved = await accounts.save(newAccount({ branch, owner }));
          runs += 1;
          if (runs <= failures) throw new Error("no");
          return saved;
        },
      });
    return {
      open: ({ owner = "ann", name = "Open", context = {} as CallContext } = {}) =>
        shop().app.run(declare(name), { owner }, { idempotencyKey, context }),
      count: () => shop().read(({ accounts }) => accounts.count({ filter: { branch } })),
    };
  }

  it("runs a command once for 20 concurrent calls with one key, and gives them equal results", async () => {
    const { open, count } = opening();
    const results = await Promise.all(Array.from({ length: 20 }, () => open()));
    expect(results).toStrictEqual(Array(20).fill(results[0]));
    expect(await count()).toBe(1);
  });

  it("refuses the same key with other input", async () => {
    const { open, count } = opening();
    await open();
    await expect(open({ owner: "bob" })).rejects.toMatchObject({ kind: "business", code: "idempotency_key_reused" });
    expect(await count()).toBe(1);
  });

  it("scopes a key by command, tenant and actor", async () => {
    const { open, count } = opening();
    const calls = [{}, { name: "OpenAnother" }, { context: { tenant: "a" } }, { context: { actor: "a" } }];
    for (const call of [...calls, ...calls]) await open(call);
    expect(await count()).toBe(4);
  });

  it("does not use up a key on a command that fails", async () => {
    const { open, count } = opening({ failures: 1 });
    await expect(open()).rejects.toThrow("no");
    expect([(await open()).version, await count()]).toEqual([1, 1]);
  });

  it("forgets keys that are pruned, and only those", async () => {
    const { open, count } = opening();
    await open();
    expect(await shop().app.pruneIdempotencyKeys({ olderThanMs: 3_600_000 })).toBe(0);
    await open();
    expect(await count()).toBe(1);
    await expect
      .poll(() =>
        shop()
          .app.pruneIdempotencyKeys({ olderThanMs: 0 })
          .then(() => open())
          .then(count),
      )
      .toBe(2);
  });
}
