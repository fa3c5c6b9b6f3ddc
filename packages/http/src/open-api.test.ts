import { Validator } from "@seriousme/openapi-schema-validator";
import { command, field, query } from "@vicander/http";
import { expect, test } from "vitest";
import { EveryType, everyValue } from "../../../tests/serving/fixtures/every-type.js";
import { byToken, listed } from "../../../tests/serving/fixtures/shop.js";
import { faultsOf } from "../../../tests/serving/fixtures/validator.js";
import { openApi } from "./fixtures/http-client.js";

const { api, send, post } = openApi({ queries: [...listed.queries, EveryType] });
const { paths, components } = api.openApi();
const everyType = paths["/api/queries/every_type"];
const faultsIn = ({ content }, value) =>
  faultsOf({ ...Object.values(content)[0].schema, components }, value, { keywords: ["components"] });

test("the served document is valid OpenAPI 3.1, and its references resolve", async () => {
  const { body } = await send("/openapi.json");
  expect(body).toEqual(api.openApi());
  const validator = new Validator();
  expect(await validator.validate(body)).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  expect(() => validator.resolveRefs()).not.toThrow();
});

test("operation ids are unique", () => {
  const ids = Object.values(paths).flatMap((item) => Object.values(item).map(({ operationId }) => operationId));
  expect(ids).toEqual([...new Set(ids)]);
});

test("the schemas accept a real request, its result and a problem", async () => {
  const { body } = await post("/queries/every_type", everyValue);
  expect(body).toMatchObject(everyValue);
  expect(faultsIn(everyType.post.requestBody, everyValue)).toEqual([]);
  expect(faultsIn(everyType.post.requestBody, { ...everyValue, filter: { or: [{ or: [1] }] } })).not.toEqual([]);
  expect(faultsIn(everyType.post.responses[200], body)).toEqual([]);
  const refused = await post("/queries/every_type", { ...everyValue, integer: 11, array: ["a"] });
  expect(faultsIn(components.responses.Problem422, refused.body)).toEqual([]);
});

test("a GET written as the document says gives what the POST gives", async () => {
  const search = new URLSearchParams();
  for (const { name, content } of everyType.get.parameters) {
    const value = everyValue[name];
    if (value === null) continue;
    for (const text of content ? [JSON.stringify(value)] : [value].flat()) search.append(name, text);
  }
  expect((await send(`/queries/every_type?${search}`)).body).toMatchObject(everyValue);
});

test("security follows authenticate", () => {
  const cookie = { type: "apiKey", in: "cookie", name: "session" };
  expect(api.openApi().security).toEqual([]);
  expect(openApi({ authenticate: byToken }).api.openApi().security).toEqual([{ bearer: [] }]);
  expect(openApi({ authenticate: byToken, securitySchemes: { cookie } }).api.openApi()).toMatchObject({
    security: [{ cookie: [] }],
    components: { securitySchemes: { cookie } },
  });
});

test("a query with sensitive input, at any depth, is described only as a POST", () => {
  const password = field.string().sensitive();
  const taking = (name, input) => query(name, { description: name, input, execute() {} });
  const queries = [
    taking("Plain", { text: field.string() }),
    taking("Flat", { password }),
    taking("Deep", { logins: field.array(field.object({ password })) }),
  ];
  const { paths } = openApi({ commands: [], queries }).api.openApi();
  expect(Object.values(paths).map(Object.keys)).toEqual([["get", "post"], ["post"], ["post"]]);
});

test("Idempotency-Key is described only for a command that can honour it", () => {
  const commands = [true, false].map((transaction, index) =>
    command(`Ring${index}`, { description: "Ring", input: {}, transaction, execute() {} }),
  );
  const { paths } = openApi({ commands, queries: [] }).api.openApi();
  expect(Object.values(paths).map(({ post }) => post.parameters)).toMatchObject([[{ name: "Idempotency-Key" }], []]);
});
