import { aggregate, field, type Id, on, type PlainDate, repository, specification } from "@vicander/model";
import * as v from "valibot";
import { nameNotBlank } from "../text-rules.js";
import { User } from "../user/user.js";
import { ItemAdded, ItemCompleted, ItemRenamed, ListCreated } from "./events.js";
import type { Title } from "./title.js";
import { notInThePast, TodoItem } from "./todo-item.js";

const maxOpenItems = (max: number) =>
  specification({
    code: "too_many_open_items",
    message: `A list holds at most ${max} open items. Complete one first`,
    details: { max },
    test: (list: TodoList) => list.openItems.length <= max,
  });

export class TodoList extends aggregate(
  "TodoList",
  {
    ownerId: field.ref(User),
    name: field.string().check(v.maxLength(200)),
    items: field.list(TodoItem).default([]),
  },
  { description: "A named list of things to do" },
) {
  static open(ownerId: Id<"User">, name: string) {
    const details = { ownerId, name: name.trim() };
    return TodoList.create(details, (list) => list.emit(ListCreated, details));
  }

  override invariants() {
    return [on("name", nameNotBlank), maxOpenItems(10)];
  }

  get openItems(): TodoItem[] {
    return this.items.filter((item) => item.isOpen);
  }

  get completedCount(): number {
    return this.items.length - this.openItems.length;
  }

  addItem(item: TodoItem) {
    return this.operation("addItem", {
      requires: [notInThePast(item.dueDate)],
      apply: (list) =>
        list.set({ items: [...this.items, item] }).emit(ItemAdded, { itemId: item.id, title: item.title.value }),
    });
  }

  renameItem(itemId: Id<"TodoItem">, title: Title) {
    return this.operation("renameItem", {
      apply: (list) =>
        list.item("items", itemId, (item) => item.rename(title)).emit(ItemRenamed, { itemId, title: title.value }),
    });
  }

  rescheduleItem(itemId: Id<"TodoItem">, dueDate: PlainDate | null) {
    return this.operation("rescheduleItem", {
      apply: (list) => list.item("items", itemId, (item) => item.reschedule(dueDate)),
    });
  }

  completeItem(itemId: Id<"TodoItem">) {
    return this.operation("completeItem", {
      apply: (list) =>
        list.item("items", itemId, (item) => item.complete()).emit(ItemCompleted, { itemId, ownerId: this.ownerId }),
    });
  }
}

export const TodoLists = repository(TodoList, { findBy: ["ownerId"] });
