import * as v from "valibot";
import { afterEach, describe, expect, it, vi } from "vitest";
import { load } from "./fixtures/loading.js";
import {
  Added,
  Completed,
  faults,
  Item,
  isOpen,
  List,
  listOf,
  newItem,
  notBlank,
  Opened,
  Title,
} from "./fixtures/todo.js";
import {
  aggregate,
  BusinessError,
  entity,
  err,
  field,
  ok,
  on,
  onItem,
  pendingEvents,
  specification,
  uuid,
} from "./index.js";

/** Runs an operation that the fixture does not declare. */
const change = (model, apply, requires?) => model.operation("change", { apply, requires });

afterEach(() => void vi.useRealTimers());

describe("update", () => {
  it("takes a patch or a function, and leaves the original as it was", () => {
    const list = List.open("Home").unwrap();
    const renamed = list
      .update({ name: "Work", items: undefined })
      .unwrap()
      .update(({ name }) => ({ name: `${name}!` }))
      .unwrap();
    expect([list.name, renamed.name, renamed.items]).toEqual(["Home", "Work!", []]);
    expect(pendingEvents(renamed)).toEqual(pendingEvents(list));
  });

  it("ignores the identity, the timestamps and the version", () => {
    const list = listOf();
    const updated = list
      .update({ ...list, id: uuid.v4(), createdAt: "2000-01-01T00:00Z", version: 9, name: "Work" })
      .unwrap();
    expect(updated).toMatchObject({ id: list.id, createdAt: list.createdAt, version: 0, name: "Work" });
  });

  it("advances updatedAt, and never turns it back", () => {
    vi.useFakeTimers({ now: new Date("2030-01-01") });
    const list = listOf();
    vi.advanceTimersByTime(1000);
    const later = list.update({}).unwrap();
    vi.setSystemTime(new Date("2029-01-01"));
    expect([later.createdAt, later.updatedAt, later.add(newItem()).unwrap().updatedAt]).toEqual([
      "2030-01-01T00:00:00.000000Z",
      "2030-01-01T00:00:01.000000Z",
      "2030-01-01T00:00:01.000000Z",
    ]);
  });

  it.each([
    [{ name: null, nmae: "x" }, ["name required", "nmae unknown_field"]],
    [{ name: " " }, ["name blank"]],
    [null, ["invalid_type"]],
  ])("refuses %j", (patch, expected) => {
    const list = listOf();
    expect(faults(list.update(patch))).toEqual(expected);
    expect(list.update(patch).error).toMatchObject({ entity: "List", entityId: list.id, operation: "update" });
  });
});

describe("an operation", () => {
  it("adds its events, in order, to those that are pending", () => {
    const item = newItem();
    const opened = List.open("Home").unwrap();
    const list = opened.add(item).unwrap().complete(item.id).unwrap();
    expect(pendingEvents(list).map(({ type, data }) => [type, data])).toEqual([
      [Opened.type, { name: "Home" }],
      [Added.type, { itemId: item.id }],
      [Completed.type, { itemId: item.id }],
    ]);
    expect(pendingEvents(opened)).toHaveLength(1);
  });

  it("advances updatedAt, on the nested entity that it changes too, and on no other", () => {
    vi.useFakeTimers({ now: new Date("2030-01-01") });
    const list = listOf(newItem(), newItem());
    vi.advanceTimersByTime(1000);
    const changed = list.complete(list.items[1].id).unwrap();
    const [made, later] = ["2030-01-01T00:00:00.000000Z", "2030-01-01T00:00:01.000000Z"];
    expect([changed, ...changed.items].map(({ createdAt, updatedAt }) => [createdAt, updatedAt])).toEqual([
      [made, later],
      [made, made],
      [made, later],
    ]);
  });

  it("reports every unmet precondition, and does not run", () => {
    const list = listOf();
    const apply = vi.fn();
    const never = specification({ code: "never", message: "Never", test: () => false });
    const result = change(list, apply, [never, on("name", notBlank), onItem("items", uuid.v4(), isOpen)]);
    expect(faults(result)).toEqual(["never", "items item_not_found"]);
    expect(result.error).toMatchObject({
      code: "precondition_failed",
      entity: "List",
      entityId: list.id,
      operation: "change",
    });
    expect(apply).not.toHaveBeenCalled();
  });

  it("keeps no event when its result is invalid", () => {
    const full = listOf(newItem(), newItem(), newItem());
    expect(faults(full.add(newItem()))).toEqual(["too_many_open"]);
    expect(pendingEvents(full.complete(full.items[0].id).unwrap()).map(({ type }) => type)).toEqual([Completed.type]);
  });

  it("may refuse from its body, or return its change as a result", () => {
    const list = listOf();
    const closed = new BusinessError("closed", "Closed");
    expect(change(list, () => err(closed)).error).toMatchObject({
      code: "closed",
      entityId: list.id,
      operation: "change",
    });
    expect(closed.entityId).toBeUndefined();
    expect(change(list, (it) => ok(it.set({ name: "Work" }))).unwrap().name).toBe("Work");
  });

  it("checks the invariants after its last step only", () => {
    expect(change(listOf(), (it) => it.set({ name: "" }).set({ name: "Work" })).unwrap().name).toBe("Work");
  });

  it("refuses a malformed event, and reports a malformed field only once", () => {
    expect(change(listOf(), (it) => it.emit(Added, { itemId: "x" })).error).toMatchObject({
      code: "validation_failed",
      context: { event: Added.type },
    });
    expect(faults(change(listOf(), (it) => it.set({ name: "\0" }).emit(Opened, { name: "\0" })))).toEqual([
      "name invalid_value",
    ]);
  });

  it("cannot change an identity, and may repeat it", () => {
    const list = listOf();
    expect(change(list, (it) => it.set({ id: uuid.v4() })).error).toMatchObject({
      code: "identity_changed",
      entityId: list.id,
    });
    expect(change(list, (it) => it.set({ id: list.id.toUpperCase() })).unwrap().id).toBe(list.id);
  });

  it.each([
    ["must return its change", (it) => void it.set({})],
    ["cannot be async", async (it) => it],
    ["needs a field.list of entities", (it) => it.item("name", "x", ok)],
    ["needs a field.one", (it) => it.one("items", ok)],
    ["must return an operation's Result", (it) => it.one("pinned", (item) => item)],
    ["takes an event made by event()", (it) => it.emit("list.opened", {})],
    [
      "only an aggregate emits",
      (it) => it.one("pinned", (item) => change(item, (inner) => inner.emit(Opened, { name: "" }))),
    ],
  ])("throws when misused: %s", (message, apply) => {
    expect(() => change(listOf().update({ pinned: newItem() }).unwrap(), apply)).toThrow(message);
  });
});

describe("an operation on a nested entity", () => {
  const [first, second] = [newItem(), newItem()];
  const list = listOf(first, second);

  it("replaces that entity alone, however its id is spelled", () => {
    const { items } = list.complete(second.id.toUpperCase()).unwrap();
    expect([items[0] === first, items[1].done, Object.isFrozen(items)]).toEqual([true, true, true]);
  });

  it("fails with the entity's own error, under its path", () => {
    const result = list.complete(second.id).unwrap().complete(second.id);
    expect(faults(result)).toEqual(["items.1 already_done"]);
    expect(result.error).toMatchObject({ code: "precondition_failed", entity: "Item", entityId: second.id });
  });

  it.each([uuid.v4(), "malformed", undefined])("fails for an id that is not in the list (%#)", (id) => {
    expect(faults(list.complete(id))).toEqual(["items item_not_found"]);
  });

  it("cannot swap the entity for another, or for one of another class", () => {
    expect(faults(change(list, (it) => it.item("items", first.id, () => ok(newItem()))))).toEqual([
      "items.0 identity_changed",
    ]);
    const Other = entity("Other", {});
    expect(faults(change(list, (it) => it.item("items", first.id, ({ id }) => Other.create({ id }))))).toEqual([
      "items.0 invalid_type",
    ]);
  });

  it("runs the checks of the list", () => {
    const Chores = aggregate("Chores", { items: field.list(Item).check(v.someItem(isOpen.isSatisfiedBy)) });
    const chores = Chores.create({ items: [first] }).unwrap();
    expect(faults(change(chores, (it) => it.item("items", first.id, (item) => item.complete())))).toEqual([
      "items invalid_value",
    ]);
  });

  it("works on a single entity, and fails when there is none", () => {
    const completePinned = (it) => it.one("pinned", (item) => item.complete());
    expect(change(list.update({ pinned: first }).unwrap(), completePinned).unwrap().pinned.done).toBe(true);
    expect(faults(change(list, completePinned))).toEqual(["pinned item_not_found"]);
    expect(faults(change(first, (it) => it.one("title", () => Title.create({ value: "" }))))).toEqual([
      "title.value blank",
    ]);
  });
});

it("runs no rule of an untouched child in an aggregate of 2,000, and none on loading", () => {
  const [check, invariant] = [vi.fn(() => true), vi.fn(() => true)];
  class Line extends entity("Line", { quantity: field.integer().check(v.check(check)) }) {
    override invariants() {
      return [specification({ code: "line", message: "", test: invariant })];
    }
  }
  const Order = aggregate("Order", { lines: field.list(Line) });
  const calls = () => [check.mock.calls.length, invariant.mock.calls.length];

  const order = load(Order, { lines: Array.from({ length: 2000 }, () => ({ quantity: 1 })) });
  expect(calls()).toEqual([0, 0]);
  change(order, (it) => it.item("lines", order.lines[1999].id, (line) => line.update({ quantity: 2 }))).unwrap();
  expect(calls()).toEqual([1, 1]);
  order.update({ lines: [...order.lines, Line.create({ quantity: 3 }).unwrap()] }).unwrap();
  expect(calls()).toEqual([2, 2]);
});

it("refuses a change that leaves out a step it made, which would be lost in silence", () => {
  const forgetful = (list) => {
    list.emit(Opened, { name: "Work" });
    return list.set({ name: "Work" });
  };
  expect(() => listOf().operation("rename", { apply: forgetful })).toThrow(
    "List.rename: a step was made and not returned",
  );
  expect(() => List.create({ name: "Home" }, forgetful)).toThrow("List.create: a step was made and not returned");
});

it("gives a precondition's sentence as it was written, and names the field of a phrase", () => {
  const done = newItem().complete().unwrap();
  const named = specification({ code: "named", message: "must be empty", test: (name: string) => name === "" });
  const requires = [onItem("items", done.id, isOpen), on("name", named)];
  expect(listOf(done).operation("archive", { requires, apply: (it) => it }).error).toMatchObject({
    message: "The item is done; name: must be empty",
    violations: [{ path: ["items", 0] }, { path: ["name"] }],
  });
});
