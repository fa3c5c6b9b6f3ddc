import { inspect } from "node:util";
import { command, Events, handler, port, provide, query } from "@vicander/application";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { Noted, note } from "./fixtures/bank.js";
import { doing, fail, openApp } from "./fixtures/harness.js";
import { appsOn, STORES } from "./fixtures/on-both-stores.js";
import { startTracing } from "./fixtures/tracing.js";

const claims = { token: "claim-marker" };
const context = { actor: "actor-marker", claims };
const whole = (value) => inspect(value, { depth: null, showHidden: true, maxArrayLength: null });

/** Every row of every table, as text. */
async function dump(db) {
  const rows = await db
    .select({ xml: sql`query_to_xml(format('select * from %I.%I', schemaname, tablename), true, false, '')::text` })
    .from(sql`pg_tables`)
    .where(sql`schemaname in ('public', 'vicander')`);
  return rows.map(({ xml }) => xml).join();
}

describe.each(STORES)("claims, on %s", (kind) => {
  const open = appsOn(kind);
  const Claimed = query("Claimed", { description: "Test", input: {}, execute: (_, __, call) => call.context.claims });
  const uses = { claimed: Claimed, events: Events };

  it("reach all that runs within the call, and nothing that is kept or runs later", async () => {
    const { spans } = startTracing();
    const seen = {};
    const kept = [];
    const handlers = ["sync", "bestEffort", "retryable"].map((mode) =>
      handler(mode, {
        on: [Noted],
        mode,
        ...(mode === "retryable" && { maxRetries: 0 }),
        uses,
        async handle(event, { claimed, events }) {
          kept.push(event);
          if (event.data.text !== "note") return;
          seen[mode] = await claimed({});
          await events.publish(note("caused"));
          if (mode !== "sync") fail();
        },
      }),
    );
    const wrapper = (call, next) => {
      seen.around = call.context.claims;
      return next();
    };
    const { app, db, lines } = open({ handlers, around: [wrapper] });
    for (const name of ["useCase", "published", "delivery", "deadLetter"]) app.on(name, (heard) => kept.push(heard));
    const Publish = command("Publish", {
      description: "Test",
      input: {},
      uses,
      authorize(_, __, call) {
        seen.authorize = call.context.claims;
        return true;
      },
      async execute(_, { claimed, events }, call) {
        Object.assign(seen, { execute: call.context.claims, nested: await claimed({}) });
        await events.publish(note());
      },
    });
    const Refused = query("Refused", { description: "Test", input: {}, authorize: () => claims, execute() {} });

    await app.run(Publish, {}, { context, idempotencyKey: "k" });
    kept.push(await app.attempt(Refused, {}, { context }));
    kept.push(await app.run(doing({}, fail), {}, { context }).catch((error) => error));
    await app.drain();

    const within = ["around", "authorize", "execute", "nested", "sync", "bestEffort"];
    expect(seen).toStrictEqual({ ...Object.fromEntries(within.map((name) => [name, claims])), retryable: undefined });
    expect(seen.execute).toBe(claims);
    const traced = spans().map(({ name, attributes, events, status }) => ({ name, attributes, events, status }));
    const places = [
      [whole(kept), "actor-marker"],
      [whole(lines), "dead letter"],
      [whole(traced), "command Publish"],
      ...(db ? [[await dump(db), "actor-marker"]] : []),
    ];
    for (const [text, expected] of places) {
      expect(text).toContain(expected);
      expect(text).not.toContain("claim-marker");
    }
  });
});

describe.each(STORES)("an adapter, on %s", (kind) => {
  const open = appsOn(kind);
  const Caller = port("Caller").of();
  const adapters = [provide(Caller, (_, { context }) => context.claims)];
  const Ask = doing({ caller: Caller }, ({ caller }) => caller);

  it("is given the claims of each call, also of those that share a transaction", async () => {
    const { app, db } = open({ adapters });
    const askTwice = async (runner) => [
      await runner.run(Ask, {}, { context: { tenant: "acme", claims: { role: "admin" } } }),
      await runner.run(Ask, {}, { context: { tenant: "acme" } }),
    ];
    expect(await askTwice(app)).toEqual([{ role: "admin" }, undefined]);
    if (db) expect(await db.transaction((tx) => askTwice(app.within(tx)))).toEqual([{ role: "admin" }, undefined]);
  });
});

it.each(["claim-marker", ["claim-marker"], null])("claims of %j are refused, and not quoted", async (claims) => {
  await expect(openApp().app.run(doing({}, fail), {}, { context: { claims } })).rejects.toMatchObject({
    code: "invalid_definition",
    message: 'context.claims must be an object, such as { role: "admin" }, or left out.',
  });
});
