import { aggregate, field, repository } from "@vicander/model";
import { type Json, table } from "@vicander/postgres";
import { eq, gt } from "drizzle-orm";
import { expectTypeOf, it } from "vitest";
import { accounts, type totals } from "../fixtures/bank.js";

it("types each column by its field", () => {
  type Row = typeof accounts.$inferSelect;
  expectTypeOf<keyof Row>().toEqualTypeOf<
    "id" | "owner" | "email" | "balance" | "status" | "notes" | "address" | "createdAt" | "updatedAt" | "version"
  >();
  expectTypeOf<Row["status"]>().toEqualTypeOf<"open" | "closed">();
  expectTypeOf<Row["email"]>().toEqualTypeOf<string | null>();
  expectTypeOf<Row["notes"]>().toExtend<Json>();
  expectTypeOf<typeof totals.$inferSelect.total>().toEqualTypeOf<number>();
  expectTypeOf(accounts["~stores"]).toEqualTypeOf<"Account">();
});

it("checks the values in conditions", () => {
  gt(accounts.createdAt, "2026-01-01T00:00:00Z");
  // @ts-expect-error: not a status
  eq(accounts.status, "frozen");
  // @ts-expect-error: not a number
  gt(accounts.balance, "1");
});

it("has the column identity only for an identity of several parts", () => {
  const fields = { hall: field.string(), place: field.integer() };
  class Seat extends aggregate("Seat", fields, { identity: ["hall", "place"] }) {}
  class Hall extends aggregate("Hall", fields, { identity: ["hall"] }) {}
  const seats = table("seats", repository(Seat));
  expectTypeOf<typeof seats.$inferSelect.identity>().toEqualTypeOf<Seat["identity"]>();
  expectTypeOf(table("halls", repository(Hall))).not.toHaveProperty("identity");
});
