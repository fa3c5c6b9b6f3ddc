import { command, port, query } from "@vicander/application";
import { describe, expect, test } from "vitest";
import { openApi } from "../../packages/http/src/fixtures/http-client.js";
import { openMcp } from "../../packages/mcp/src/fixtures/mcp-clients.js";
import { Echo, Orders, PlaceOrder, Stocks } from "./fixtures/shop.js";

const named = (name, more = {}) => query(name, { description: "Nothing", input: {}, execute() {}, ...more });
const Mail = command("Mail", {
  description: "Send mail",
  input: {},
  uses: { mailer: port("Mailer").of() },
  execute() {},
});

describe.each([
  ["httpApi", openApi, openApi],
  ["mcpServer", openMcp, (http) => openMcp({}, http)],
])("%s does not start", (_, open, openGate) => {
  test.each([
    [{ queries: [{ use: Echo, name: "place_order" }] }, 'PlaceOrder and Echo are both exposed as "place_order"'],
    [{ queries: [named("Blank", { description: " " })] }, "Blank has no description"],
    [{ queries: [named("Größe")] }, "List it as { use, name }"],
    [{ queries: [PlaceOrder] }, "queries[0] is not a query"],
    [{ commands: [undefined] }, "import cycle"],
    [{ commands: PlaceOrder }, "commands must be an array"],
    [{ commands: [Mail] }, "Mailer"],
    [{ authorise: () => false }, 'has no option "authorise"'],
    [{ authorize: true }, "authorize must be a function"],
    [{ readOnly: "false" }, "readOnly must be true or false"],
    [{ version: undefined }, "a version"],
  ])("with a faulty list or option (%#)", (options, message) => {
    expect(() => open(options)).toThrow(message);
  });

  test.each([
    [{ authenticate: undefined }, 'or "none" for development'],
    [{ allowedHosts: ["https://shop.example"] }, "in allowedHosts is not a name"],
    [{ allowedHosts: "shop.example" }, "allowedHosts must be an array"],
    [{ allowedOrigins: ["*"] }, "in allowedOrigins is not an origin"],
    [{ allowedOrigins: ["shop.example:3000"] }, "in allowedOrigins is not an origin"],
    [{ maxBodyBytes: "1mb" }, "maxBodyBytes must be a whole number"],
  ])("with %j", (options, message) => {
    expect(() => openGate(options)).toThrow(message);
  });
});

test("a base path is only a path", () => {
  expect(() => openApi({ basePath: "/api/*" })).toThrow('such as "/api"');
});

test.each([
  [[PlaceOrder], "is not a repository or a projection"],
  [[{ use: Orders, name: "sales_order" }], 'cannot have the URI scheme "sales_order"'],
  [[{ use: Orders, name: "file" }], 'cannot have the URI scheme "file"'],
  [[Stocks, { use: Orders, name: "stock" }], 'two resources have the scheme "stock"'],
])("resources need schemes of their own (%#)", (resources, message) => {
  expect(() => openMcp({ resources })).toThrow(message);
});

test.each([
  ["ExportCSVFile", "export_csv_file"],
  ["billing.openInvoices", "billing_open_invoices"],
  ["Top10Lists", "top10_lists"],
])("%s is exposed as %s", (declared, exposed) => {
  const { api } = openApi({ commands: [], queries: [named(declared)] });
  expect(Object.keys(api.openApi().paths)).toEqual([`/api/queries/${exposed}`]);
});
