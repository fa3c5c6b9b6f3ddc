import {
  aggregate,
  type Decimal,
  field,
  type Id,
  type Input,
  type Instant,
  type Money,
  type PlainDate,
  type Values,
} from "@vicander/model";
import * as v from "valibot";
import { expectTypeOf, test } from "vitest";
import { Customer, type Label, Line } from "./fixtures/shop.js";

test("a field gives the type of its value, and a wider one for its input", () => {
  const fields = {
    state: field.enum(["a", "b"]).default("a"),
    total: field.money(),
    rates: field.map(field.decimal()),
    days: field.array(field.date()).nullable(),
    at: field.instant(),
    owner: field.ref(Customer),
    label: Line.fields.label,
    link: field.custom({
      column: "text",
      decode: v.pipe(
        v.string(),
        v.transform((text) => new URL(text)),
      ),
      encode: (url) => url.href,
    }),
  };
  expectTypeOf<Values<typeof fields>>().toEqualTypeOf<{
    readonly state: "a" | "b";
    readonly total: Money;
    readonly rates: Readonly<Record<string, Decimal>>;
    readonly days: readonly PlainDate[] | null;
    readonly at: Instant;
    readonly owner: Id<"Customer">;
    readonly label: Label;
    readonly link: URL;
  }>();
  type Given = Input<Pick<typeof fields, "state" | "total" | "days" | "at">>;
  expectTypeOf<{ total: { amount: string; currency: string }; at: Date }>().toExtend<Given>();
  expectTypeOf<{ at: Date }>().not.toExtend<Given>();
});

test("a default and a check must fit the field", () => {
  field.array(field.string()).check(v.maxLength(3));
  field.integer().nullable().check(v.minValue(1));
  field.bigint().check(v.minValue(0n));
  field.date().check(v.check((day) => day >= "2020-01-01"));
  field.decimal().check(v.check((price) => price.compare("0") > 0));
  // @ts-expect-error not one of the values
  field.enum(["a", "b"]).default("c");
  // @ts-expect-error a check of strings
  field.integer().check(v.email());
  // @ts-expect-error a transformation
  field.string().check(v.trim());
});

test("only aggregates are referred to", () => {
  field.ref(Customer);
  // @ts-expect-error an entity
  field.ref(Line);
});

test("a reserved name is no field", () => {
  // @ts-expect-error the lock
  aggregate("X", { version: field.string() });
  // @ts-expect-error generated, unless the identity lists it
  aggregate("X", { id: field.string() });
  aggregate("X", { id: field.string() }, { identity: ["id"] });
});
