import { BusinessError, command, field } from "@vicander/application";
import { timeZone } from "../domain/todo-list/due-date.js";
import { tidyTags } from "../domain/todo-list/tag-rules.js";
import { Title } from "../domain/todo-list/title.js";
import { TodoItem } from "../domain/todo-list/todo-item.js";
import { TodoList, TodoLists } from "../domain/todo-list/todo-list.js";
import { User, Users } from "../domain/user/user.js";
import { isUser, onTheList } from "./access.js";

const listId = field.ref(TodoList);
const itemId = field.uuid().describe("The id of an item in that list");
const title = field.string().describe("Up to 100 characters");
const dueDate = field.date().nullable().describe("Today or later. Null or left out means no due date");

/** Several people may edit one list at once, so these commands run again when they lose a race. */
const editsAList = { output: TodoList, uses: { lists: TodoLists }, authorize: onTheList, retryOnConflict: 10 };

export const CreateList = command("CreateList", {
  description: "Start an empty todo list for a user",
  input: { ownerId: field.ref(User), name: field.string() },
  output: TodoList,
  uses: { users: Users, lists: TodoLists },
  authorize: ({ ownerId }, _, caller) => isUser(ownerId, caller),
  async execute({ ownerId, name }, { users, lists }) {
    // Locked, so that deleting the account cannot miss this list.
    const owner = await users.get(ownerId, { lock: true });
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
    timeZone,
  },
  async execute({ listId, title, priority, tags, dueDate, timeZone }, { lists }) {
    const item = TodoItem.create({ title: Title.of(title).unwrap(), priority, tags: tidyTags(tags), dueDate }).unwrap();
    const list = await lists.get(listId);
    return lists.save(list.addItem(item, timeZone).unwrap());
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
  input: { listId, itemId, dueDate, timeZone },
  async execute({ listId, itemId, dueDate, timeZone }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.rescheduleItem(itemId, dueDate, timeZone).unwrap());
  },
});

export const SetReminder = command("SetReminder", {
  ...editsAList,
  description: "Set or clear the time at which everyone on a list is reminded of an open item",
  input: { listId, itemId, at: field.instant().nullable().describe("Null or left out means no reminder") },
  async execute({ listId, itemId, at }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.setReminder(itemId, at).unwrap());
  },
});

export const EditItem = command("EditItem", {
  ...editsAList,
  description: "Change several things about an open item, unless someone has changed it since you read it",
  input: {
    listId,
    itemId,
    updatedAt: field.instant().describe("The item's updatedAt, as you read it"),
    title: title.optional(),
    dueDate: field.date().nullable().optional(),
    remindAt: field.instant().nullable().optional(),
    timeZone,
  },
  async execute({ listId, itemId, updatedAt, title, dueDate, remindAt, timeZone }, { lists }) {
    let list = await lists.get(listId);
    if (list.items.some((item) => item.id === itemId && item.updatedAt !== updatedAt))
      throw new BusinessError("changed_meanwhile", "Someone changed this item after you read it");
    if (title !== undefined) list = list.renameItem(itemId, Title.of(title).unwrap()).unwrap();
    if (dueDate !== undefined) list = list.rescheduleItem(itemId, dueDate, timeZone).unwrap();
    if (remindAt !== undefined) list = list.setReminder(itemId, remindAt).unwrap();
    return lists.save(list);
  },
});

export const CompleteItem = command("CompleteItem", {
  ...editsAList,
  description: "Mark an item as done, and cancel its reminder",
  input: { listId, itemId },
  async execute({ listId, itemId }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.completeItem(itemId).unwrap());
  },
});

export const ReopenItem = command("ReopenItem", {
  ...editsAList,
  description: "Mark a completed item as not done. Completing it again earns no more progress",
  input: { listId, itemId },
  async execute({ listId, itemId }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.reopenItem(itemId).unwrap());
  },
});

export const DeleteItem = command("DeleteItem", {
  ...editsAList,
  description: "Remove an item from its list, and cancel its reminder",
  input: { listId, itemId },
  async execute({ listId, itemId }, { lists }) {
    const list = await lists.get(listId);
    return lists.save(list.deleteItem(itemId).unwrap());
  },
});
