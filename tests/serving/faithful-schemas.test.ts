// Random fields and values: whatever a field accepts or sends, the schema that is advertised for it accepts too.
import { createApp, query } from "@vicander/application";
import { httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { field, valueObject } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import fc from "fast-check";
import * as v from "valibot";
import { expect, it, onTestFinished } from "vitest";
import { clients, connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";

const texts = fc.oneof(
  fc.string({ unit: fc.constantFrom("a", "Z", "1", "-", " ", "é", "😀", "\n"), maxLength: 5 }),
  fc.constantFrom(
    ...["a@b.co", "a+b@x.example", "http://é.example/a b", "mailto:x", "10:30", "10:30:15", "2030-01-01T10:30"],
    ...["2030-01-01 10:30", "2030-02-31", "2030-01-01T10:30:00.000Z", "2030-W01", "1.2.3.4", "::1", "QQ==", "#fff"],
    ...["0190A3F2-0000-0000-0000-000000000000", "0190a3f2-7b1c-7d3e-8f40-0123456789ab"],
  ),
);
const numbers = fc.oneof(
  fc.integer({ min: -3, max: 12 }),
  fc.constantFrom(0.1, 0.3, 1.5, 1e21, 2 ** 31 - 1, 2 ** 53 - 1),
);
const TEXT_CHECKS = [
  ...[v.minLength(2), v.maxLength(2), v.length(2), v.nonEmpty(), v.startsWith("a"), v.includes("😀"), v.endsWith("-")],
  ...[
    v.regex(/^..$/),
    v.regex(/^[a-z]+$/i),
    v.regex(/^\p{L}+$/u),
    v.regex(/^[^a]{2}$/),
    v.regex(/^[\w-.]+$/),
    v.regex(/^a$/m),
  ],
  ...[v.email(), v.rfcEmail(), v.url(), v.uuid(), v.isoDate(), v.isoTime(), v.isoTimeSecond(), v.isoDateTime()],
  ...[
    v.isoTimestamp(),
    v.isoWeek(),
    v.ipv4(),
    v.ipv6(),
    v.base64(),
    v.hexColor(),
    v.emoji(),
    v.digits(),
    v.minValue("1"),
  ],
];
const NUMBER_CHECKS = [v.minValue(1), v.gtValue(0), v.maxValue(10), v.multipleOf(3), v.multipleOf(0.1), v.notValue(2)];
const custom = (decode, encode = String) => field.custom({ column: "text", decode, encode });
const of = (...values) => fc.constantFrom(...values);
const money = fc.record({ amount: of("9.9", "-0", "1000", "0.005"), currency: of("EUR", "JPY", "KWD", "XYZ") });

/** Each is a field, and values in JSON form of which it may accept some. */
const LEAVES = [
  ...TEXT_CHECKS.flatMap((check) => [field.string().check(check), custom(v.pipe(v.string(), check))]).map((each) => [
    each,
    texts,
  ]),
  ...NUMBER_CHECKS.flatMap((check) => [field.integer().check(check), field.float().check(check)]).map((each) => [
    each,
    numbers,
  ]),
  [custom(v.pipe(v.string(), v.trim(), v.maxLength(1))), texts],
  [custom(v.pipe(v.string(), v.toLowerCase(), v.regex(/^[a-z]+$/))), texts],
  [field.uuid(), texts],
  [field.enum(["a", "Z"]), texts],
  [field.boolean(), fc.boolean()],
  [field.bigint(), of("1", "-9223372036854775808", "007", "+1", 5)],
  [field.decimal(), of("1.50", "-0.1", ".5", "1e3", "+2", "3.", 1.5)],
  [field.money(), money],
  [field.money({ strict: true }), money],
  [field.date(), of("2030-01-01", "0001-01-01", "2032-02-29")],
  [field.time(), of("10:30", "10:30:15,5", "23:59:59.999999")],
  [field.localDateTime(), of("2030-01-01T10:30", "2030-01-01 10:30:15", "2030-01-01T10:30:15.5")],
  [
    field.instant(),
    of("2030-01-01T10:30Z", "2030-01-01 10:30:00+01", "2030-01-01T10:30:00.123456789-0530", "2030-01-01t10:30:00z"),
  ],
  [field.binary(), of("", "QQ==", "QQ", "ab+c", "ab-_")],
  [field.json(), fc.jsonValue({ maxDepth: 2 })],
];

const record = (members) => fc.record(members, { requiredKeys: [], noNullPrototype: true });
const withNull = (values) => fc.oneof({ weight: 4, arbitrary: values }, { weight: 1, arbitrary: fc.constant(null) });
let models = 0;
const WRAPPERS = [
  ([each, values]) => [each.nullable(), withNull(values)],
  ([each, values]) => [field.array(each).check(v.maxLength(2)), fc.array(values, { maxLength: 2 })],
  ([each, values]) => [field.map(each), record({ "a b": values })],
  ([each, values]) => [field.object({ inner: each.optional() }), record({ inner: values })],
  ([each, values]) => [
    field.one(class extends valueObject(`Part${models++}`, { inner: each }) {}),
    record({ inner: values }),
  ],
  ([each, values]) => [
    field.union("kind", { some: { inner: each }, none: {} }),
    fc.oneof(fc.record({ kind: of("some"), inner: values }), fc.record({ kind: of("none") })),
  ],
];
const nested = fc
  .tuple(fc.constantFrom(...LEAVES), fc.array(fc.constantFrom(...WRAPPERS), { minLength: 1, maxLength: 3 }))
  .map(([leaf, wrappers]) => wrappers.reduce((inner, wrap) => wrap(inner), leaf));

const cases = [...LEAVES, ...fc.sample(nested, { seed: 20, numRuns: 80 })].map(([each, values], index) => {
  const fields = { value: each };
  const use = query(`q${index}`, { description: "Echo", input: fields, output: fields, execute: (given) => given });
  const samples = fc.sample(values, { seed: index, numRuns: 80 }).map((value) => JSON.stringify({ value }));
  return { use, samples: [...new Set(samples)] };
});
const queries = cases.map(({ use }) => use);
const app = createApp({ store: memoryStore([]) });
const api = httpApi(app, { title: "t", version: "1", authenticate: "none", queries });

const exchanges = [];
for (const { use, samples } of cases) {
  for (const body of samples) {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body };
    const response = await api.fetch(new Request(`http://localhost/queries/${use.name}`, init));
    if (response.status !== 422)
      exchanges.push({ name: use.name, input: JSON.parse(body), output: await response.json() });
  }
}

function refusals(schemasOf) {
  const ajv = addFormats(new Ajv({ strict: false, logger: false }));
  const schemas = Object.fromEntries(queries.map(({ name }) => [name, schemasOf(name)]));
  return exchanges.flatMap((exchange) =>
    ["input", "output"]
      .filter((side) => !ajv.validate(schemas[exchange.name][side], exchange[side]))
      .map(
        (side) =>
          `${side} ${JSON.stringify(exchange[side])} by ${JSON.stringify(schemas[exchange.name][side].properties)}`,
      ),
  );
}

it("nearly every field accepted something", () => {
  expect(new Set(exchanges.map(({ name }) => name)).size).toBeGreaterThan(cases.length * 0.8);
});

it("OpenAPI's schemas accept it all, under Ajv", () => {
  const { paths, components } = api.openApi();
  const schemaIn = ({ content }) => ({ ...content["application/json"].schema, components });
  const schemasOf = (name) => {
    const { requestBody, responses } = paths[`/queries/${name}`].post;
    return { input: schemaIn(requestBody), output: schemaIn(responses[200]) };
  };
  expect(refusals(schemasOf)).toEqual([]);
});

it.each(Object.keys(clients).slice(0, 2))("the tools' schemas do, under Ajv and the %s MCP client", async (kind) => {
  const handler = mcpServer(app, { name: "t", version: "1", queries }).httpHandler({ authenticate: "none" });
  onTestFinished(() => handler.close());
  const { client, call } = await connect(handler, { kind });
  // From now on the client checks each result against its tool's schema, and throws.
  const { tools } = await client.listTools();
  const schemasOf = (name) => {
    const { inputSchema, outputSchema } = tools.find((tool) => tool.name === name);
    return { input: inputSchema, output: outputSchema };
  };
  expect(refusals(schemasOf)).toEqual([]);
  for (const { name } of queries) {
    for (const { input, output } of exchanges.filter((each) => each.name === name).slice(0, 2))
      expect((await call(name, input)).structuredContent).toEqual(output);
  }
});
