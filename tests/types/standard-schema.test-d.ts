import type { StandardSchemaV1 } from "@standard-schema/spec";
import { command, createApp } from "@vicander/application";
import { aggregate, field, schemaOf, valueObject } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import { type } from "arktype";
import * as v from "valibot";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

test("a caller gives a foreign schema's input, and execute gets its output", () => {
  const Send = command("Send", {
    description: "Sends",
    input: {
      zod: field.schema(z.string().transform(Number)),
      ark: field.schema(type({ city: "string" })),
      valibot: field.schema(v.optional(v.boolean(), false)),
    },
    execute(input) {
      expectTypeOf(input.zod).toEqualTypeOf<number>();
      expectTypeOf(input.ark).toEqualTypeOf<{ city: string }>();
      expectTypeOf(input.valibot).toEqualTypeOf<boolean>();
    },
  });
  const app = createApp({ store: memoryStore([]) });
  app.run(Send, { zod: "1", ark: { city: "Cork" } });
  // @ts-expect-error The schema takes text.
  app.run(Send, { zod: 1, ark: { city: "Cork" } });
  // @ts-expect-error Only what the schema lets be undefined may be left out.
  app.run(Send, { zod: "1" });
});

test("a model takes its JSON form, and gives an instance", () => {
  class Name extends valueObject("Name", {
    text: field.string(),
    more: field.json(),
    cost: field.money().nullable(),
  }) {}
  class Order extends aggregate("Order", { name: field.one(Name), price: field.decimal(), due: field.date() }) {
    ship() {}
  }
  const schema = schemaOf(Order);
  type Form = StandardSchemaV1.InferInput<typeof Order>;
  expectTypeOf(Order).toExtend<StandardSchemaV1>();
  expectTypeOf<{ name: { text: string; more: 1 }; price: string; due: string }>().toExtend<Form>();
  expectTypeOf<{ name: { text: number; more: 1 }; price: string; due: string }>().not.toExtend<Form>();
  expectTypeOf<{ name: { text: string } }>().not.toExtend<Form>();
  expectTypeOf<StandardSchemaV1.InferOutput<typeof schema>>().toEqualTypeOf<Order>();
});
