import { aggregate, field, repository } from "@vicander/model";
import { table } from "@vicander/postgres";
import { expectTypeOf, test } from "vitest";
import { billing } from "./fixtures/billing.js";

test("only a tenant-scoped table has the column", () => {
  class Note extends aggregate("Note", { text: field.string() }) {}
  expectTypeOf(table("notes", repository(Note, { tenant: true }))).toHaveProperty("tenant");
  expectTypeOf(table("balances", billing(true).Balances)).toHaveProperty("tenant");
  // @ts-expect-error A shared table has no such column.
  table("notes", repository(Note)).tenant;
});
