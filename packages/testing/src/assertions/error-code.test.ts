import { AssertionError } from "node:assert";
import { expect, it } from "vitest";
import { Wallet } from "../fixtures/bank.js";
import { assertErrorCode, InfrastructureError } from "../index.js";

const refused = Wallet.create({ frozen: true }).unwrap().pay({ amount: "1" });

it("returns the error of a failed result, by a rule's code or by its category", () => {
  expect(assertErrorCode(refused, "frozen")).toBe(refused.error);
  expect(assertErrorCode(refused, "precondition_failed")).toBe(refused.error);
});

it("says which codes a result had, or that it succeeded", () => {
  const fails = () => assertErrorCode(refused, "validation_failed");
  expect(fails).toThrow(AssertionError);
  expect(fails).toThrow(
    'Expected the error "validation_failed", and got precondition_failed: The wallet is frozen (frozen)',
  );
  expect(() => assertErrorCode(Wallet.create({}), "validation_failed")).toThrow("it succeeded");
});

it("takes a promise that rejects with either kind of error, or gives a failed result", async () => {
  const stale = new InfrastructureError("stale_aggregate", "stale");
  expect(await assertErrorCode(Promise.reject(stale), "stale_aggregate")).toBe(stale);
  expect(await assertErrorCode(Promise.resolve(refused), "frozen")).toBe(refused.error);
});

it("rejects for a promise that succeeds, and keeps an unexpected error as the cause", async () => {
  await expect(assertErrorCode(Promise.resolve(1), "frozen")).rejects.toThrow("it succeeded");
  const cause = Object.assign(new TypeError("a bug"), { code: "frozen" });
  await expect(assertErrorCode(Promise.reject(cause), "frozen")).rejects.toMatchObject({
    message: 'Expected the error "frozen", and got TypeError: a bug',
    cause,
  });
});

it.each([undefined, () => refused, refused.error])("refuses what is neither a result nor a promise", (given) => {
  expect(() => assertErrorCode(given as never, "frozen")).toThrow("takes a Result or a promise");
});
