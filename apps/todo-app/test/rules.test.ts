import { createApp } from "@vicander/application";
import { memoryStore } from "@vicander/testing";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ListActivity } from "../src/application/list-activity.js";
import { AddItem, CompleteItem, CreateList, RenameItem, RescheduleItem } from "../src/application/list-commands.js";
import { AchievementsOf, OpenItems } from "../src/application/queries.js";
import { Todo } from "../src/application/todo-context.js";
import { RecordProgress, RegisterUser } from "../src/application/user-commands.js";
import { TodoLists } from "../src/domain/todo-list/todo-list.js";
import { User, Users } from "../src/domain/user/user.js";

beforeEach(() => void vi.useFakeTimers({ now: new Date("2030-06-15T12:00:00Z"), toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

async function listWithAnItem() {
  const app = createApp({ store: memoryStore([Users, TodoLists, ListActivity]), contexts: [Todo] });
  const { id: ownerId } = await app.run(RegisterUser, { name: "Tester", email: "tester@example.com" });
  const { id: listId } = await app.run(CreateList, { ownerId, name: "Home" });
  const { items } = await app.run(AddItem, { listId, title: "Buy milk", dueDate: "2030-06-15" });
  const broken = async (useCase, input) =>
    (await app.attempt(useCase, input)).error?.violations.map(({ code }) => code);
  return { app, ownerId, listId, itemId: items[0].id, broken };
}

test.each([
  [{ title: " \t" }, ["title_blank"]],
  [{ title: "x".repeat(101) }, ["title_too_long"]],
  [{ title: "👨‍👩‍👧".repeat(100) }, undefined],
  [{ tags: [..."abcdef"] }, ["too_many_tags"]],
  [{ tags: ["a", " a", " ", "x".repeat(21)] }, ["blank_tag", "tag_too_long", "duplicate_tag"]],
  [{ dueDate: "2030-06-14" }, ["due_date_in_past"]],
  [{ priority: "urgent" }, ["invalid_type"]],
])("adding an item with %j breaks %j", async (input, codes) => {
  const { listId, broken } = await listWithAnItem();
  expect(await broken(AddItem, { listId, title: "Fine", ...input })).toEqual(codes);
});

test("names and addresses are checked together", async () => {
  const { ownerId, broken } = await listWithAnItem();
  expect(await broken(RegisterUser, { name: " ", email: "nobody" })).toEqual(["name_blank", "invalid_email"]);
  expect(await broken(CreateList, { ownerId, name: "" })).toEqual(["name_blank"]);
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
