import { aggregate, field, on, onEach, specification, valueObject } from "@vicander/model";
import { expectTypeOf, test } from "vitest";
import { Line, notBlank, notPacked, type Order } from "./fixtures/shop.js";

test("an invariant must be about its class", () => {
  class _Fits extends aggregate("Fits", { lines: field.list(Line), note: field.string().nullable() }) {
    override invariants() {
      return [onEach("lines", notPacked), on("note", notBlank)];
    }
  }
  class _Misspelled extends valueObject("Misspelled", { note: field.string() }) {
    // @ts-expect-error no such field
    override invariants() {
      return [on("ntoe", notBlank)];
    }
  }
  class _WrongType extends valueObject("WrongType", { count: field.integer() }) {
    // @ts-expect-error not a string
    override invariants() {
      return [on("count", notBlank)];
    }
  }
  class _Unbound extends valueObject("Unbound", { note: field.string() }) {
    // @ts-expect-error needs on()
    override invariants() {
      return [notBlank];
    }
  }
  class _Unlifted extends aggregate("Unlifted", { lines: field.list(Line) }) {
    // @ts-expect-error needs onEach()
    override invariants() {
      return [notPacked];
    }
  }
});

class Category extends aggregate("Category", {
  parentId: field.ref("Category", () => Category).nullable(),
  depth: field.integer(),
}) {
  override invariants() {
    return [notOwnParent];
  }
  get isDeep() {
    return deep.isSatisfiedBy(this);
  }
  promote() {
    return this.operation("promote", {
      requires: [notOwnParent],
      apply: (category) => category.set({ parentId: null }),
    });
  }
}
const notOwnParent = specification({
  code: "own_parent",
  message: "",
  test: (category: Category) => category.parentId !== category.id,
});
const deep = specification({
  code: "shallow",
  message: "",
  test: (category: Category) => category.depth > 3,
  filter: () => ({ depth: { gt: 3 } }),
});

test("a class and its rules may name each other", () => {
  expectTypeOf<Category["isDeep"]>().toBeBoolean();
  expectTypeOf<NonNullable<ReturnType<Category["promote"]>["value"]>>().toEqualTypeOf<Category>();
});

test("a rule's filter takes stored fields alone", () => {
  // @ts-expect-error misspelled
  specification({ code: "x", message: "", test: (_: Order) => true, filter: () => ({ refernce: "" }) });
  // @ts-expect-error a getter
  specification({ code: "x", message: "", test: (_: Category) => true, filter: () => ({ isDeep: true }) });
});
