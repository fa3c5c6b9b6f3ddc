import { fileURLToPath } from "node:url";
import { compileErrors } from "@vicander/tooling/compile-errors";
import { beforeAll, expect, test } from "vitest";

const START = `
import { boundedContext, command, createApp, handler, httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { aggregate, event, field, repository } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
class Order extends aggregate("Order", { total: field.integer() }) {}
const uses = { orders: repository(Order) };
const Ship = command("Ship", { description: "Ship", input: {}, uses, execute() {} });
const Tell = handler("tell", { on: [event("shipped")], mode: "retryable", uses, handle() {} });
const app = createApp({ store: memoryStore([]) });
`;
const LACKS = "This uses Order, which the app lacks. Add it to the store or to adapters.";
const MISTAKES = [
  ["app.run(Ship, {})", LACKS],
  ["app.attempt(Ship, {})", LACKS],
  ["createApp({ store: memoryStore([]), handlers: [Tell] })", LACKS],
  ['httpApi(app, { title: "", version: "", authenticate: "none", commands: [Ship] })', LACKS],
  ['mcpServer(app, { name: "", version: "", commands: [Ship] })', LACKS],
  [
    'createApp({ store: memoryStore([]), contexts: [boundedContext("Shop", { description: "", commands: [Ship] })] })',
    LACKS,
  ],
];

let messages: string[][];
beforeAll(() => {
  const files = MISTAKES.map((_, n) => fileURLToPath(new URL(`mistake-${n}.ts`, import.meta.url)));
  const errors = compileErrors(new Map(files.map((file, n) => [file, START + MISTAKES[n][0]])));
  messages = files.map((each) => errors.filter(({ file }) => file === each).map(({ message }) => message));
}, 120_000);

test.each(MISTAKES.map((mistake, n) => [...mistake, n]))("%s fails with one line that says why", (_, reason, n) => {
  expect(messages[n]).toEqual([expect.stringContaining(reason)]);
  expect(messages[n][0]).toMatch(/^.{1,300}$/);
});
