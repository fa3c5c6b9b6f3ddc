import { inspect } from "node:util";
import {
  BusinessError,
  event,
  field,
  handler,
  InfrastructureError,
  inbox,
  memoryTransport,
  relay,
} from "@vicander/relay";
import { CloudEvent, HTTP } from "cloudevents";
import * as v from "valibot";
import { expect, it } from "vitest";
import { Counted, counted, service } from "../fixtures/services.js";

const Rated = event(
  "test.rated",
  { stars: field.integer().check(v.maxValue(5)), by: field.string().sensitive().nullable() },
  { version: 2, upcast: { 1: ({ score }) => ({ stars: score }) } },
);
const envelope = {
  specversion: "1.0",
  id: "1",
  source: "/shop",
  type: Counted.type,
  subject: "Counter/a",
  data: { n: 1 },
};

async function receiving(messages, options = {}, ...handlers) {
  const from = memoryTransport();
  const warehouse = service(inbox("in", { from, events: [Counted, Rated], ...options }), ...handlers);
  for (const message of messages) from.put(...[message].flat());
  await warehouse.app.drain();
  return warehouse;
}

it("makes a local event of a relay's message, with an id of its own", async () => {
  const wire = memoryTransport();
  const shop = service(relay("out", { on: [Counted], to: wire }));
  const warehouse = service(inbox("in", { from: wire, events: [Counted] }));
  const original = Counted.create(
    { n: 1 },
    { aggregateType: "a/b%2F", aggregateId: "c/d", occurredAt: "2020-01-02T03:04:05.123456Z" },
  );
  await warehouse.app.start();
  await shop.publish([original], { tenant: "acme", actor: "ada", correlationId: "c-1" });
  await shop.app.drain();
  await expect.poll(() => warehouse.seen).toHaveLength(1);
  const [local] = warehouse.seen;
  expect({ ...local }).toEqual({
    ...original,
    id: local.id,
    context: { correlationId: "c-1", causationId: original.id },
  });
  expect(local.id).not.toBe(original.id);
});

it.each(["binary", "structured"])("reads the official library's %s mode", async (mode) => {
  const { body, headers } = HTTP[mode](new CloudEvent({ ...envelope, dataversion: 1, data: { n: 4, unknown: true } }));
  expect((await receiving([[body, headers]])).seen).toMatchObject([{ aggregateId: "a", data: { n: 4 } }]);
});

it("reads a byte order mark, nulls and an offset as clean input", async () => {
  const text = `\ufeff${JSON.stringify({ ...envelope, tenant: null, dataversion: "1", time: "2020-01-01T02:00:00+02:00" })}\r\n`;
  expect((await receiving([text])).seen).toMatchObject([{ occurredAt: expect.stringMatching(/^2020-01-01T00:00:00/) }]);
});

it.each([
  [{ subject: "photo.jpg" }, ["in", "photo.jpg"]],
  [{ subject: undefined }, ["in", "1"]],
  [{ partitionkey: "Cart/9" }, ["Cart", "9"]],
])("files %j under %j", async (attributes, origin) => {
  const [{ aggregateType, aggregateId }] = (await receiving([{ ...envelope, ...attributes }])).seen;
  expect([aggregateType, aggregateId]).toEqual(origin);
});

it.each([
  [{}, [undefined]],
  [{ tenant: "own" }, ["own"]],
  [{ trustTenant: true, tenant: "own" }, ["a", "b", "own"]],
])("with %j gives the tenants %j", async (options, tenants) => {
  const { seen } = await receiving(
    ["a", "b", "b", undefined].map((tenant) => ({ ...envelope, tenant })),
    options,
  );
  expect(seen.map(({ context }) => context.tenant)).toEqual(tenants);
});

it("upcasts an earlier version", async () => {
  const stars = [];
  const Note = handler("stars", { on: [Rated], mode: "sync", handle: ({ data }) => void stars.push(data.stars) });
  await receiving([{ ...envelope, type: Rated.type, dataversion: 1, data: { score: 3 } }], {}, Note);
  expect(stars).toEqual([3]);
});

const rated = { ...envelope, type: Rated.type, dataversion: 2 };
it.each([
  ["{", /malformed_message.*not JSON/],
  [new Uint8Array([0xff, 0]), /not UTF-8/],
  [`${"[".repeat(100_000)}${"]".repeat(100_000)}`, /not one CloudEvent/],
  [JSON.stringify(envelope).replace("1}", `1,"x":${"[".repeat(100_000)}${"]".repeat(100_000)}}`), /malformed_message/],
  [{ ...envelope, specversion: "0.3" }, /specversion/],
  [{ ...envelope, id: "" }, /no "id"/],
  [{ ...envelope, id: 1 }, /"id" is not text/],
  [{ ...envelope, subject: "a\0" }, /NUL/],
  [{ ...envelope, subject: `Counter/${"a".repeat(600)}` }, /aggregateId/],
  [{ ...envelope, correlationid: " ", tenant: "acme" }, /correlationId/],
  [{ ...envelope, tenant: " " }, /context.tenant/],
  [{ ...envelope, time: "yesterday" }, /occurredAt/],
  [{ ...envelope, dataversion: 1.5 }, /dataversion/],
  [{ ...envelope, data: undefined, data_base64: "AA==" }, /binary/],
  [["{}", { "ce-specversion": "%" }], /percent-encoded/],
  [{ ...envelope, data: { n: "one" } }, /data\.n/],
  [{ ...envelope, type: "other" }, /unknown_message_type/],
  [{ ...rated, dataversion: 3 }, /newer_message_version/],
  [{ ...rated, dataversion: undefined }, /version/],
  [{ ...rated, data: { stars: 6, by: "ada@example.com" } }, /stars/],
  [{ ...envelope, data: { n: 1, text: "x".repeat(2 ** 20) } }, /message_too_large/],
  [new Uint8Array(17 * 2 ** 20), /too large to keep/],
])("keeps bad message %# with its reason, and goes on with the same aggregate", async (message, reason) => {
  const { numbers, deadLetters, findings } = await receiving([message, { ...envelope, id: "2", data: { n: 2 } }], {
    trustTenant: true,
  });
  expect([numbers(), deadLetters(), await findings()]).toEqual([
    [2],
    [expect.stringMatching(reason)],
    ["dead_letters"],
  ]);
  expect(deadLetters()[0]).not.toContain("ada@");
});

it("keeps a message that a sync handler refuses, and a repeat of it not again", async () => {
  const refuse = ({ data }) => data.n === 1 && Promise.reject(new BusinessError("no_ones", "No ones"));
  const Picky = handler("picky", { on: [Counted], mode: "sync", handle: refuse });
  const { numbers, received, deadLetters } = await receiving(
    [envelope, envelope, { ...envelope, id: "2", data: { n: 2 } }],
    {},
    Picky,
  );
  expect([numbers(), received]).toEqual([[2], ["no_ones", "duplicate", "stored"]]);
  expect(deadLetters()).toEqual([expect.stringMatching(/^message_refused.*No ones/)]);
});

it.each([
  [{ unknownTypes: "ignore" }, "ignored"],
  [{ parse: () => null }, "ignored"],
  [{ parse() {} }, "malformed_message"],
  [{ parse: ({ json }) => json().a.b }, "malformed_message"],
  [{ parse: ({ text }) => ({ type: Rated.type, data: { stars: text().length % 5 } }) }, "stored"],
])("with option %# a foreign message is %2$s", async (options, outcome) => {
  expect((await receiving([{ ...envelope, type: "other" }], options)).received).toEqual([outcome]);
});

it("keeps what a failing parse quotes out of the logs, if its events have a sensitive field", async () => {
  const parse = ({ json }) => v.parse(v.object({ by: v.number() }), json());
  const [hidden, shown] = await Promise.all(
    [[Rated], [Counted]].map((events) => receiving([{ by: "ada@example.com" }], { events, parse })),
  );
  expect(hidden.deadLetters()).toEqual([expect.stringContaining("parse threw ValiError")]);
  expect(inspect(hidden.logs, { depth: null })).not.toContain("ada@");
  expect(shown.deadLetters()).toEqual([expect.stringContaining("Expected number")]);
});

it("keeps a message that times out however often it is tried", async () => {
  const timeOut = () => new InfrastructureError("database_error", "Cancelled", { details: { sqlState: "57014" } });
  const Slow = handler("slow", { on: [Counted], mode: "sync", handle: () => Promise.reject(timeOut()) });
  expect((await receiving([envelope], {}, Slow)).received).toEqual(["database_error"]);
});

it("keeps a message that a sync handler of every type refuses", async () => {
  const handle = ({ context }) => !context.tenant && Promise.reject(new BusinessError("no_tenant", "Whose is it?"));
  const Audit = handler("audit", { on: "*", mode: "sync", handle });
  const { received } = await receiving([envelope, { ...envelope, tenant: "acme" }], { trustTenant: true }, Audit);
  expect(received).toEqual(["no_tenant", "stored"]);
});

it("keeps a bad message whatever its headers", async () => {
  const many = Array.from({ length: 20_000 }, (_, n) => [`h${n}`, ""]);
  const headers = Object.fromEntries([["", "a"], ["\0", "\ud800"], ["__proto__", "b"], ...many]);
  expect((await receiving([["{", headers], envelope])).received).toEqual(["malformed_message", "stored"]);
});

it("takes both messages that two relays with one source make of one event", async () => {
  const wire = memoryTransport();
  const out = { on: [Counted], to: wire, source: "/shop" };
  const map = (each) => Rated.create({ stars: each.data.n, by: null }, each);
  const shop = service(relay("plain", out), relay("mapped", { ...out, sends: [Rated], map }));
  await shop.publish([counted("a", 1)]);
  await shop.app.drain();
  expect((await receiving([...wire.sent, ...wire.sent])).received).toEqual([
    "stored",
    "stored",
    "duplicate",
    "duplicate",
  ]);
});

it("reads nothing with deliver: false, nor after a stop, nor when a stop overtakes its start", async () => {
  const from = memoryTransport();
  let reading = 0;
  const read = (...given) => {
    reading++;
    return from.read(...given).finally(() => reading--);
  };
  const { app } = service(inbox("in", { from: [{ read }, { read }], events: [Counted] }));
  const counts = [];
  for (const step of [
    () => app.start({ deliver: false }),
    app.start,
    app.start,
    app.drain,
    app.stop,
    () => Promise.all([app.start(), app.stop()]),
  ]) {
    await step();
    counts.push(reading);
  }
  expect(counts).toEqual([0, 2, 2, 2, 0, 0]);
});

it("delivers in one drain what goes out and comes back", async () => {
  const wire = memoryTransport();
  const map = ({ data }) => (data.n < 3 ? { n: data.n + 1 } : null);
  const { app, publish, numbers } = service(
    relay("out", { on: [Counted], to: wire, map }),
    inbox("in", { from: wire, events: [Counted] }),
  );
  await publish([counted("a", 1)]);
  expect(await app.drain({ timeoutMs: 30_000 })).toMatchObject({ remaining: 0 });
  expect(numbers()).toEqual([1, 2, 3]);
});

it.each([
  [{ from: [] }, /needs from/],
  [{ events: [] }, /events must be/],
  [{ tenant: " " }, /tenant must be/],
  [{ trustTenants: true }, /Did you mean "trustTenant"/],
])("refuses %j", (options, message) => {
  expect(() => inbox("in", { from: memoryTransport(), events: [Counted], ...options })).toThrow(message);
});
