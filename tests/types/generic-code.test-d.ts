import { type App, type AppOptions, createApp, type Exposed, type Handler, httpApi, query } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { aggregate, type Filter, field, repository, where } from "@vicander/model";
import { expectTypeOf, test } from "vitest";

class Order extends aggregate("Order", { total: field.integer() }) {}

test("a rule can be made for a type parameter", () => {
  const ruleOf = <T extends { total: number }>(filter: Filter<T>) => where<T>(filter).otherwise("no", "No");
  expectTypeOf(ruleOf<Order>({ total: 1 }).isSatisfiedBy)
    .parameter(0)
    .toEqualTypeOf<Order>();
});

test("an output can list aggregates", () => {
  query("Orders", {
    description: "",
    input: {},
    output: { orders: field.list(Order) },
    uses: { orders: repository(Order) },
    execute: async (_, { orders }) => ({ orders: await orders.list({}) }),
  });
});

test("an app can be made and served by code that does not know what it has", () => {
  function make<Tx, S extends string, P extends string>(options: AppOptions<Tx, S, P>, more: Handler<S>[]) {
    createApp(options);
    createApp<Tx, S, P>({ ...options, handlers: more });
    return createApp({ ...options, handlers: [...(options.handlers ?? []), ...more] });
  }
  function serve<Has extends string>(app: App<unknown, Has>, commands: Exposed<"command", Has>[]) {
    mcpServer(app, { name: "", version: "", commands });
    mcpServer<Has>(app, { name: "", version: "", commands });
    httpApi<Has>(app, { title: "", version: "", authenticate: "none", commands });
    return httpApi(app, { title: "", version: "", authenticate: "none", commands });
  }
  expectTypeOf([make, serve]).items.toBeFunction();
});
