import { command, createApp } from "@vicander/application";
import { mcpServer } from "@vicander/mcp";
import { aggregate, field, repository } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { AddStock, Orders, PlaceOrder, SECRET } from "../../../tests/serving/fixtures/shop.js";
import { billing, invoice } from "../../../tests/tenants/fixtures/billing.js";
import { clients, connect, openMcp } from "./fixtures/mcp-clients.js";

async function start(kind, options) {
  const server = openMcp(options);
  return { ...server, ...(await connect(server.handler, { kind })) };
}

describe.each(Object.keys(clients))("the %s client", (kind) => {
  test("finds templates that are valid URIs, and no list of rows", async () => {
    const { client, app } = await start(kind);
    await app.run(PlaceOrder, { customer: "Ann" });
    expect((await client.listResources()).resources).toEqual([]);
    const templates = (await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate);
    expect(templates).toEqual([
      "sales-order://{id}",
      "sales-order://by/customer/{customer}",
      "sales-order://by/shelf/{shelf}",
      "stock://{identity}",
    ]);
    expect(templates.filter((template) => !URL.canParse(template.replace(/\{.*\}/, "a%3Ab")))).toEqual([]);
  });

  test("reads one by identity, without its sensitive fields", async () => {
    const { read, app } = await start(kind);
    const { id } = await app.run(PlaceOrder, { customer: "Ann", card: SECRET });
    const order = await read(`sales-order://${id}`);
    expect(order).toMatchObject({ id, customer: "Ann", version: 1 });
    expect(order).not.toHaveProperty("card");
    expect(await read(`Sales-Order://${id.toUpperCase()}/`)).toEqual(order);
  });

  test.each([
    "sales-order://0192f3a0-7b1c-7def-8abc-0123456789ab",
    "sales-order://not-an-id",
    "sales-order://",
    "sales-order://by/speed/slow",
    `sales-order://by/card/${SECRET}`,
    "nothing://1",
  ])("is told that %s does not exist", async (uri) => {
    await expect((await start(kind)).read(uri)).rejects.toMatchObject({ code: -32602, data: { uri } });
  });
});

test("a composite identity is read with its parts escaped", async () => {
  const { read, app } = await start();
  const { identity } = await app.run(AddStock, { site: "Köln/Süd", sku: "A:1 %" });
  expect(await read(`stock://${encodeURIComponent(identity)}`)).toMatchObject({ identity, sku: "A:1 %" });
});

test("findBy gives at most 100, and says when there are more", async () => {
  const { read, app } = await start();
  const place = (customer) => app.run(PlaceOrder, { customer, card: SECRET });
  await place("Bob");
  for (let count = 0; count < 100; count++) await place("A/n n");
  const uri = "sales-order://by/customer/A%2Fn%20n";
  expect(await read(uri)).toMatchObject({ entries: { length: 100 }, truncated: false });
  await place("A/n n");
  const found = await read(uri);
  expect(found).toMatchObject({ entries: { length: 100 }, truncated: true });
  expect(JSON.stringify(found)).not.toMatch(/Bob|hunter2/);
});

test("a findBy value is read by its field's type, and a blank one is no wildcard", async () => {
  const { read, app } = await start(undefined, { resources: [{ use: Orders, name: "order" }] });
  await app.run(PlaceOrder, { customer: "Ann", shelf: 7 });
  expect((await read("order://by/shelf/7")).entries).toHaveLength(1);
  expect((await read("order://by/customer/")).entries).toEqual([]);
  await expect(read("order://by/shelf/null")).rejects.toMatchObject({ data: { code: "validation_failed" } });
  await expect(read("order://by/customer/100%")).rejects.toThrow("Write a % as %25");
});

test("a template has its aggregate's description, and a lookup also takes its field in snake_case", async () => {
  const Note = aggregate("Note", { ownerId: field.string() }, { description: "Something to remember" });
  const Notes = repository(Note, { findBy: ["ownerId"] });
  const Write = command("Write", {
    description: "Write a note",
    input: {},
    uses: { notes: Notes },
    execute: (_, { notes }) => notes.save(Note.create({ ownerId: "ann" }).unwrap()),
  });
  await using app = createApp({ store: memoryStore([Notes]) });
  await app.run(Write, {});
  const handler = mcpServer(app, { name: "notes", version: "1", resources: [Notes] }).httpHandler({
    authenticate: "none",
  });
  onTestFinished(() => handler.close());
  const { client, read } = await connect(handler);
  expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([
    { description: expect.stringContaining("Something to remember") },
    { uriTemplate: "note://by/ownerId/{ownerId}" },
  ]);
  expect((await read("note://by/owner_id/ann")).entries).toMatchObject([{ ownerId: "ann" }]);
});

test("a tenant-scoped resource is read in the caller's tenant", async () => {
  const model = billing(true);
  const { app, as } = model.open(memoryStore(model.stored));
  await as("a", ({ invoices }) => invoices.save(invoice("1")));
  await app.drain();
  const server = mcpServer(app, { name: "billing", version: "1", resources: [model.Invoices, model.Balances] });
  const readAs = async (tenant) => {
    const handler = server.httpHandler({ authenticate: () => ({ tenant }) });
    onTestFinished(() => handler.close());
    const { read } = await connect(handler);
    const uris = ["invoice://1", "balances://1", "invoice://by/paid/0"];
    return Promise.all(
      uris.map((uri) =>
        read(uri).then(
          (json) => json.number ?? json.entries.length,
          ({ data }) => data.code,
        ),
      ),
    );
  };
  expect(await readAs("a")).toEqual(["1", "1", 1]);
  expect(await readAs("b")).toEqual(["not_found", "not_found", 0]);
  expect(await readAs(undefined)).toEqual(Array(3).fill("no_tenant"));
});

describe("a resource's own authorize", () => {
  test("refuses a row by identity, and fills a list from the rows that it allows", async () => {
    const authorize = (order) => order.shelf === 1;
    const { read, app } = await start(undefined, { resources: [{ use: Orders, authorize }] });
    const place = (shelf) => app.run(PlaceOrder, { customer: "Ann", shelf });
    const hidden = [];
    for (let count = 0; count < 120; count++) hidden.push(await place(2));
    const { id } = await place(1);
    await place(2);

    expect(await read(`sales-order://${id}`)).toMatchObject({ id });
    await expect(read(`sales-order://${hidden[0].id}`)).rejects.toMatchObject({ data: { code: "forbidden" } });
    expect(await read("sales-order://by/customer/Ann")).toMatchObject({ entries: [{ id }], truncated: false });
  });

  test("is given the caller, and only true allows", async () => {
    const given = [];
    const authorize = async (_, { context }) => given.push(context.actor) > 0;
    const { app } = openMcp();
    const server = mcpServer(app, { name: "shop", version: "1", resources: [{ use: Orders, authorize }] });
    const handler = server.httpHandler({ authenticate: () => ({ actor: "ann" }) });
    onTestFinished(() => handler.close());
    const { id } = await app.run(PlaceOrder, { customer: "Ann" });
    await expect((await connect(handler)).read(`sales-order://${id}`)).rejects.toMatchObject({
      data: { code: "forbidden" },
    });
    expect(given).toEqual(["ann"]);
  });
});
