import * as v from "valibot";
import { expect, it } from "vitest";
import { field } from "../index.js";
import { jsonSchemaOf } from "../internal.js";

const schema = (of, options = {}) => jsonSchemaOf(of["~spec"], { direction: "input", ...options });

it.each([
  [field.string().check(v.email(), v.maxLength(9)), { type: "string", format: "email", maxLength: 9 }],
  [field.string().check(v.regex(/^a/)), { type: "string", pattern: "^a" }],
  [
    field.string().check(
      v.regex(/^a/i),
      v.check(() => true),
    ),
    { type: "string" },
  ],
  [
    field.integer().check(v.minValue(1)).default(5).describe("Size"),
    { type: "integer", minimum: 1, default: 5, description: "Size" },
  ],
  [field.float().nullable(), { anyOf: [{ type: "number" }, { type: "null" }] }],
  [field.boolean().default(() => true), { type: "boolean" }],
  [field.string().default("secret").sensitive(), { type: "string" }],
  [field.enum(["a", "b", "a"]), { type: "string", enum: ["a", "b"] }],
  [
    field.bigint().check(v.minValue(0n)).default(1n),
    { type: ["string", "integer"], pattern: "^[+-]?[0-9]+$", default: "1" },
  ],
  [
    field.array(field.uuid()).check(v.maxLength(3)),
    { type: "array", items: { type: "string", format: "uuid" }, maxItems: 3 },
  ],
  [field.map(field.json()), { type: "object", additionalProperties: {} }],
  [field.binary(), { type: "string", contentEncoding: "base64" }],
  [field.instant(), { type: "string", anyOf: [{ format: "date-time" }, { pattern: expect.any(String) }] }],
  [
    field.custom({
      column: "text",
      decode: v.pipe(
        v.string(),
        v.transform((text) => new URL(text)),
      ),
      encode: String,
    }),
    { type: "string" },
  ],
])("describes an input (%#)", (of, expected) => {
  expect(schema(of)).toEqual(expected);
});

const account = field.object({
  name: field.string().check(v.maxLength(9)),
  balance: field.money().nullable(),
  pin: field.string().sensitive(),
});

it("requires of an input only what has no default, and closes it", () => {
  expect(schema(account)).toMatchObject({ required: ["name", "pin"], additionalProperties: false });
});

it("promises of an output every field and no check, and leaves it open", () => {
  expect(schema(account, { direction: "output", sensitive: "omit" })).toEqual({
    type: "object",
    properties: {
      name: { type: "string" },
      balance: { anyOf: [expect.objectContaining({ required: ["amount", "currency"] }), { type: "null" }] },
    },
    required: ["name", "balance"],
  });
});
