import { describe, expect, it, vi } from "vitest";
import { BusinessError, err, InfrastructureError, ok, VicanderError } from "../index.js";
import { annotate, asResult, checkName, checkOptions, clip, describeError, violationsError } from "../internal.js";
import { option } from "../options.js";

const violation = (code: string, message: string, ...path: (string | number)[]) => ({
  code,
  message,
  path,
  details: {},
});

describe("errors", () => {
  it("carry their subject, details and cause, and leave the cause out of their JSON", () => {
    const cause = new Error("connection reset");
    const subject = { entity: "Order", entityId: "7", operation: "save", details: { attempt: 2 } };
    const error = new InfrastructureError("down", "No database", { ...subject, cause });
    expect(error.cause).toBe(cause);
    expect(error.stack).toMatch(/^InfrastructureError: No database/);
    expect(JSON.parse(JSON.stringify(error))).toEqual({
      kind: "infrastructure",
      code: "down",
      message: "No database",
      ...subject,
      context: {},
    });
  });

  it("have one violation of their own code when given none", () => {
    expect(new BusinessError("closed", "The shop is closed").toJSON().violations).toEqual([
      violation("closed", "The shop is closed"),
    ]);
  });

  it("put a bigint detail in their JSON as text", () => {
    const json = JSON.parse(JSON.stringify(new BusinessError("too_big", "Too big", { details: { max: 10n } })));
    expect([json.details, json.violations[0].details]).toEqual([{ max: "10" }, { max: "10" }]);
  });

  it("test for a code, and group messages by field", () => {
    const error = violationsError("validation_failed", [
      violation("blank", "is blank", "items", 0, "title"),
      violation("short", "is short", "items", 0, "title"),
      violation("full", "The list is full"),
    ]);
    expect(["validation_failed", "short", "other"].map((code) => error.has(code))).toEqual([true, true, false]);
    expect(error.messagesByField()).toEqual({ "items.0.title": ["is blank", "is short"], "": ["The list is full"] });
    expect(error.message).toBe("items.0.title: is blank; items.0.title: is short; The list is full");
  });

  it("name five violations in their message, and count the rest", () => {
    const many = Array.from({ length: 8 }, (_, index) => violation("bad", "is bad", index));
    expect(violationsError("validation_failed", many).message).toMatch(/4: is bad; and 3 more$/);
  });

  it("are recognised across two copies of the package", async () => {
    vi.resetModules();
    const other = await import("./errors.js");
    const error = new other.BusinessError("x", "x");
    expect(other.BusinessError).not.toBe(BusinessError);
    expect([BusinessError, VicanderError, InfrastructureError].map((type) => error instanceof type)).toEqual([
      true,
      true,
      false,
    ]);
    expect(new Error("x") instanceof VicanderError).toBe(false);
  });

  it("keep the ordinary meaning of instanceof for a subclass", () => {
    class OutOfStock extends BusinessError {}
    expect(new BusinessError("x", "x") instanceof OutOfStock).toBe(false);
    expect(annotate(new OutOfStock("x", "x"), {})).toBeInstanceOf(OutOfStock);
  });

  it("are annotated on a copy, in which what they already said wins", () => {
    const shared = new BusinessError("closed", "Closed", { cause: "holiday" });
    const inner = annotate(shared, { entity: "Line", operation: "ship", context: { command: "Inner" } });
    const outer = annotate(inner, { entity: "Order", entityId: "7", context: { command: "Outer", tenant: "a" } });
    expect(outer).toMatchObject({ entity: "Line", operation: "ship", cause: "holiday", stack: shared.stack });
    expect(outer.entityId).toBeUndefined();
    expect(outer.context).toEqual({ command: "Inner", tenant: "a" });
    expect([shared.entity, shared.context]).toEqual([undefined, {}]);
  });
});

describe("results", () => {
  it("unwrap to the value, or throw the error", () => {
    const error = new BusinessError("no", "No");
    expect(ok(1).unwrap()).toBe(1);
    expect(() => err(error).unwrap()).toThrow(error);
  });

  it("are told apart from data of the same shape", () => {
    const data = { ok: false, error: "a user's own" };
    expect([ok(1), err(new BusinessError("no", "No")), data, null].map((value) => asResult(value) === value)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([asResult(data).unwrap(), asResult(ok(2)).unwrap()]).toEqual([data, 2]);
  });
});

describe("the text of an error", () => {
  it("can be stored, whatever it held and wherever it is cut", () => {
    expect(clip("a\0b\ud83d😀", 20)).toBe("a\ufffdb\ufffd😀");
    expect(clip("ab😀😀", 4)).toBe("ab…");
  });

  it.each([
    [new BusinessError("closed", "Closed"), "closed: Closed"],
    [new RangeError("too far"), "RangeError: too far"],
    [undefined, "Thrown, and not an Error: undefined"],
    [Object.create(null), "Thrown, and cannot be turned into text"],
  ])("exists for anything thrown (%#)", (thrown, text) => {
    expect(describeError(thrown)).toBe(text);
  });
});

describe("declarations", () => {
  it.each(["", " ", " padded", "two\nlines", "x".repeat(201), "half\ud83d"])("refuse the stored name %j", (name) => {
    expect(() => checkName("An event", name)).toThrow(expect.objectContaining({ code: "invalid_definition" }));
  });

  it("suggest the option that was meant, or list them", () => {
    expect(() => checkOptions("X", { max_retries: 1 }, { maxRetries: option.any })).toThrow(
      'Did you mean "maxRetries"?',
    );
    expect(() => checkOptions("X", { other: 1 }, { a: option.any, b: option.any })).toThrow("Expected one of: a, b.");
    expect(() => checkOptions("X", { other: 1 }, {})).toThrow("None is expected.");
  });

  it.each([0, 1.5, "3", Number.NaN, 2 ** 31])("refuse %j as a positive whole number", (value) => {
    expect(() => checkOptions("X", { size: value }, { size: option.integer(1) })).toThrow(
      "size must be a whole number from 1 to",
    );
  });
});
