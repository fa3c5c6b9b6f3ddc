import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  AddItem,
  CompleteItem,
  CreateList,
  DeleteItem,
  EditItem,
  RenameItem,
  ReopenItem,
  RescheduleItem,
} from "../src/application/list-commands.js";
import { OpenItems, RecentActivity } from "../src/application/list-queries.js";
import { RecordProgress, RegisterUser } from "../src/application/user-commands.js";
import { AchievementsOf } from "../src/application/user-queries.js";
import { Title } from "../src/domain/todo-list/title.js";
import { TodoItem } from "../src/domain/todo-list/todo-item.js";
import { User } from "../src/domain/user/user.js";
import { appInMemory } from "./in-process.js";

beforeEach(() => void vi.useFakeTimers({ now: new Date("2030-06-15T12:00:00Z"), toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

async function listWithAnItem() {
  const todo = appInMemory();
  const options = { context: { tenant: "default" } };
  const app = {
    run: (useCase, input) => todo.run(useCase, input, options),
    attempt: (useCase, input) => todo.attempt(useCase, input, options),
    drain: () => todo.drain(),
  };
  const { id: ownerId } = await app.run(RegisterUser, { name: "Tester", email: "tester@example.com" });
  const { id: listId } = await app.run(CreateList, { ownerId, name: "Home" });
  const { items } = await app.run(AddItem, { listId, title: "Buy milk", dueDate: "2030-06-15" });
  const broken = async (useCase, input) =>
    (await app.attempt(useCase, input)).error?.violations.map(({ code }) => code);
  return { app, ownerId, listId, itemId: items[0].id, updatedAt: items[0].updatedAt, broken };
}

test.each([
  [{ title: " \t" }, ["title_blank"]],
  [{ title: "x".repeat(101) }, ["title_too_long"]],
  [{ title: "👨‍👩‍👧".repeat(100) }, undefined],
  [{ tags: [..."abcdef"] }, ["too_many_tags"]],
  [{ tags: ["a", " a", " ", "x".repeat(21)] }, ["blank_tag", "tag_too_long", "duplicate_tag"]],
  [{ title: "\u200b \u2060\u3164" }, ["title_blank"]],
  [{ title: "a".padEnd(100_000, "\u0301") }, ["title_too_long"]],
  [{ tags: ["Work", "work"] }, ["duplicate_tag"]],
  [{ tags: ["caf\u00e9", "CAFE\u0301\u200b"] }, ["duplicate_tag"]],
  [{ tags: ["cafe", "café"] }, undefined],
  [{ tags: ["\u200d"] }, ["blank_tag"]],
  [{ dueDate: "2030-06-15", timeZone: "Pacific/Kiritimati" }, ["due_date_in_past"]],
  [{ timeZone: "Mars/Olympus" }, ["invalid_value"]],
  [{ dueDate: "2030-06-14" }, ["due_date_in_past"]],
  [{ priority: "urgent" }, ["invalid_type"]],
])("adding item %# breaks the rules that it should", async (input, codes) => {
  const { listId, broken } = await listWithAnItem();
  expect(await broken(AddItem, { listId, title: "Fine", ...input })).toEqual(codes);
});

test("names and addresses are checked together", async () => {
  const { ownerId, broken } = await listWithAnItem();
  expect(await broken(RegisterUser, { name: " ", email: "nobody" })).toEqual(["name_blank", "invalid_email"]);
  expect(await broken(CreateList, { ownerId, name: "\u200b" })).toEqual(["name_blank"]);
});

test("a completed item cannot be completed again or edited", async () => {
  const { app, listId, itemId, broken } = await listWithAnItem();
  await app.run(CompleteItem, { listId, itemId });
  expect(await broken(CompleteItem, { listId, itemId })).toEqual(["already_completed"]);
  expect(await broken(RenameItem, { listId, itemId, title: "Other" })).toEqual(["item_completed"]);
  expect(await broken(RescheduleItem, { listId, itemId, dueDate: null })).toEqual(["item_completed"]);
  expect(await broken(CompleteItem, { listId, itemId: listId })).toEqual(["item_not_found"]);
});

test("an overdue item stays editable", async () => {
  const { app, listId, itemId, broken } = await listWithAnItem();
  vi.setSystemTime("2030-07-01T00:00:00Z");
  await app.run(RenameItem, { listId, itemId, title: "Buy oat milk" });
  expect(await broken(RescheduleItem, { listId, itemId, dueDate: "2030-06-30" })).toEqual(["due_date_in_past"]);
  await app.run(RescheduleItem, { listId, itemId, dueDate: "2030-07-02" });
  expect(await app.run(OpenItems, { listId })).toMatchObject({
    items: [{ title: "Buy oat milk", dueDate: "2030-07-02" }],
  });
});

test("open items can be narrowed to a priority", async () => {
  const { app, listId } = await listWithAnItem();
  await app.run(AddItem, { listId, title: "Pay rent", priority: "high" });
  expect(await app.run(OpenItems, { listId, priority: "high" })).toMatchObject({ items: [{ title: "Pay rent" }] });
});

test("recording progress again awards nothing", async () => {
  const { app, ownerId, listId, itemId } = await listWithAnItem();
  await app.run(CompleteItem, { listId, itemId });
  await app.drain();
  await app.run(RecordProgress, { ownerId });
  expect(await app.run(AchievementsOf, { userId: ownerId })).toMatchObject({
    completedTasks: 1,
    achievements: [{ code: "newbie" }],
  });
});

test("a jump awards every tier, and the count never drops", () => {
  const user = User.register("Tester", "tester@example.com")
    .unwrap()
    .recordProgress(30)
    .unwrap()
    .recordProgress(2)
    .unwrap();
  expect(user.completedTasks).toBe(30);
  expect(user.achievements.map(({ code }) => code)).toEqual(["newbie", "beginner", "performer"]);
});

test("today is the user's own day, and a day before it is reported at dueDate", async () => {
  const { app, listId, itemId } = await listWithAnItem();
  vi.setSystemTime("2030-06-16T02:00:00Z");
  for (const [useCase, input] of [
    [AddItem, { listId, title: "Late", dueDate: "2030-06-15" }],
    [RescheduleItem, { listId, itemId, dueDate: "2030-06-15" }],
  ]) {
    expect((await app.attempt(useCase, input)).error.violations).toMatchObject([{ path: ["dueDate"] }]);
    expect((await app.attempt(useCase, { ...input, timeZone: "America/Los_Angeles" })).ok).toBe(true);
  }
});

test("an item that was stored with tags that read alike can still be completed", () => {
  const item = TodoItem.create({ title: Title.of("Old").unwrap(), tags: ["Work", "work"] }).unwrap();
  expect(item.complete().ok).toBe(true);
});

test("an item earns progress once, and keeps it when it is deleted", async () => {
  const { app, ownerId, listId, itemId, broken } = await listWithAnItem();
  const progress = async () => {
    await app.drain();
    const { entries } = await app.run(RecentActivity, {});
    return [(await app.run(AchievementsOf, { userId: ownerId })).completedTasks, entries[0].itemsCompleted];
  };
  expect(await broken(ReopenItem, { listId, itemId })).toEqual(["already_open"]);
  for (const step of [CompleteItem, ReopenItem, CompleteItem]) await app.run(step, { listId, itemId });
  expect(await progress()).toEqual([1, 1]);

  await app.run(DeleteItem, { listId, itemId });
  expect((await app.attempt(DeleteItem, { listId, itemId })).error.code).toBe("item_not_found");
  const { items } = await app.run(AddItem, { listId, title: "Next" });
  await app.run(CompleteItem, { listId, itemId: items[0].id });
  expect(await progress()).toEqual([2, 2]);
});

test("an edit is all or nothing, and is refused if the item has changed since it was read", async () => {
  const { app, listId, itemId, updatedAt, broken } = await listWithAnItem();
  const read = { listId, itemId, updatedAt };
  expect(await broken(EditItem, { ...read, title: "Lost", dueDate: "2000-01-01" })).toEqual(["due_date_in_past"]);
  vi.setSystemTime("2030-06-15T12:00:01Z");
  await app.run(EditItem, { ...read, dueDate: null });
  expect((await app.attempt(EditItem, { ...read, title: "Stale" })).error.code).toBe("changed_meanwhile");
  expect((await app.run(OpenItems, { listId })).items).toMatchObject([{ title: "Buy milk", dueDate: null }]);
});
