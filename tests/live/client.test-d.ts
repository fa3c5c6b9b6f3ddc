import { boundedContext, command, createApp, query } from "@vicander/application";
import { createClient } from "@vicander/client";
import { httpApi, live, type SnakeCase } from "@vicander/http";
import { entity, field, type Id } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import { expectTypeOf, test } from "vitest";
import { AddNote, Boards, Counts, NewBoard, NoteAdded, NoteCount, Notes, Ring } from "./fixtures/board.js";

class Line extends entity("Line", { price: field.money(), note: field.string().nullable() }) {
  get double() {
    return this.price.add(this.price);
  }
}

const Pay = command("Pay", {
  description: "",
  input: {
    how: field.union("kind", { card: { last4: field.string() }, invoice: { dueOn: field.date() } }),
    tip: field.decimal().nullable().optional(),
    count: field.bigint().default(1n),
  },
  output: { lines: field.list(Line), receipt: field.binary().optional() },
  execute: () => ({ lines: [] }),
});
const Undeclared = query("ImportCSVFile", { description: "", input: {}, execute: () => ({ at: new Date(), n: [1n] }) });

const app = createApp({ store: memoryStore([Boards, Counts]) });
const api = httpApi(app, {
  title: "",
  version: "",
  authenticate: "none",
  commands: [NewBoard, AddNote, Pay, { use: Ring, name: "bell" }],
  queries: [
    Undeclared,
    { use: Notes, live: { on: [NoteAdded], when: (event, input) => event.aggregateId === input.boardId } },
    {
      ...live(NoteCount, { on: [NoteAdded], when: ({ data }, { boardId }) => data.text === boardId.trim() }),
      name: "count",
    },
  ],
});
const client = createClient<typeof api>({ baseUrl: "/api" });

test("it has the routes, under the names that the server gives them", () => {
  expectTypeOf<keyof typeof client.commands>().toEqualTypeOf<"new_board" | "add_note" | "pay" | "bell">();
  expectTypeOf<keyof typeof client.queries>().toEqualTypeOf<"import_csv_file" | "notes" | "count">();
  expectTypeOf<keyof typeof client.watch>().toEqualTypeOf<"notes" | "count">();
  expectTypeOf<SnakeCase<"shop.PlaceOrder2Go" | "a - B" | "ABc">>().toEqualTypeOf<
    "shop_place_order2_go" | "a_b" | "a_bc"
  >();
});

test("results have their JSON form", async () => {
  const paid = (await client.commands.pay({ how: { kind: "invoice", dueOn: "2030-01-01" }, tip: null })).unwrap();
  expectTypeOf(paid.lines[0]?.price).toEqualTypeOf<{ amount: string; currency: string } | undefined>();
  expectTypeOf<keyof (typeof paid.lines)[0]>().toEqualTypeOf<"id" | "price" | "note" | "createdAt" | "updatedAt">();
  expectTypeOf(paid.receipt).toEqualTypeOf<string | undefined>();
  const board = (await client.commands.new_board()).unwrap();
  expectTypeOf([board.version, board.id] as const).toEqualTypeOf<readonly [number, Id<"Board">]>();
  expectTypeOf((await client.queries.import_csv_file()).unwrap()).toEqualTypeOf<{ at: string; n: string[] }>();
  for await (const result of client.watch.notes({ boardId: "" }))
    expectTypeOf(result).toEqualTypeOf<{ notes: string[] }>();
});

test("input is checked", () => {
  // @ts-expect-error a card has no due date
  client.commands.pay({ how: { kind: "card", dueOn: "2030-01-01" } });
  // @ts-expect-error a bigint has no JSON form
  client.commands.pay({ how: { kind: "card", last4: "" }, count: 1n });
  // @ts-expect-error it needs input
  client.commands.add_note();
});

test("a declared failure has typed codes, here and from attempt", async () => {
  const added = await client.commands.add_note({ boardId: "", text: "" });
  expectTypeOf(added.value).toEqualTypeOf<null | undefined>();
  added.error?.has("rude") || added.error?.has("not_found") || added.error?.has("outcome_unknown");
  // @ts-expect-error it is not declared
  added.error?.has("polite");
  const attempted = await app.attempt(AddNote, { boardId: "", text: "" });
  attempted.error?.has("rude");
  // @ts-expect-error it is not declared
  attempted.error?.has("polite");
});

test("a bounded context's lists give each route its own types", () => {
  const Shop = boundedContext("Shop", { description: "", commands: [NewBoard, AddNote, Pay] });
  const whole = httpApi(app, { title: "", version: "", authenticate: "none", commands: Shop.commands });
  const { commands } = createClient<typeof whole>({ baseUrl: "/api" });
  expectTypeOf(commands.pay).toEqualTypeOf(client.commands.pay);
  expectTypeOf(commands.new_board).toEqualTypeOf(client.commands.new_board);
});
