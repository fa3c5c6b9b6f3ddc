import { command, field } from "@vicander/application";
import { Title } from "../domain/todo-list/title.js";
import { TodoItem } from "../domain/todo-list/todo-item.js";
import { TodoList, TodoLists } from "../domain/todo-list/todo-list.js";
import { User, Users } from "../domain/user/user.js";

const listId = field.ref(TodoList);
const itemId = field.uuid().describe("The id of an item in that list");
const title = field.string().describe("Up to 100 characters");
const dueDate = field.date().nullable().describe("Today (UTC) or later. Null or left out means no due date");

/** Several people may edit one list at once, so these commands run again when they lose a race. */
const editsAList = { output: TodoList, uses: { lists: TodoLists }, retryOnConflict: 10 };

export const CreateList = command("CreateList", {
  description: "Start an empty todo list for a user",
  input: { ownerId: field.ref(User), name: field.string() },
  output: TodoList,
  uses: { users: Users, lists: TodoLists },
  async execute({ ownerId, name }, { users, lists }) {
    const owner = await users.get(ownerId);
    return lists.save(TodoList.open(owner.id, name).unwrap());
  },
});

export const AddItem = command("AddItem", {
  ...editsAList,
  description: "Add an item to a list, which holds at most 10 open ones",
  input: {
    listId,
    title,
    priority: TodoItem.fields.priority,
    tags: TodoItem.fields.tags.describe("Up to 5 distinct tags of up to 20 characters"),
    dueDate,
  },
  async execute({ listId, title, priority, tags, dueDate }, { lists }) {
    const trimmed = tags.map((tag) => tag.trim());
    const item = TodoItem.create({ title: Title.of(title).unwrap(), priority, tags: trimmed, dueDate }).unwrap();
    const list = await lists.get(listId);
    return lists.save(list.addItem(item).unwrap());
  },
});

export const RenameItem = command("RenameItem", {
  ...editsAList,
  description: "Change the title of an open item",
  input: { listId, itemId, title },
  async execute({ listId, itemId, title }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.renameItem(itemId, Title.of(title).unwrap()).unwrap());
  },
});

export const RescheduleItem = command("RescheduleItem", {
  ...editsAList,
  description: "Set or clear the due date of an open item",
  input: { listId, itemId, dueDate },
  async execute({ listId, itemId, dueDate }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.rescheduleItem(itemId, dueDate).unwrap());
  },
});

export const CompleteItem = command("CompleteItem", {
  ...editsAList,
  description: "Mark an item as done",
  input: { listId, itemId },
  async execute({ listId, itemId }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.completeItem(itemId).unwrap());
  },
});
