import { field, projection } from "@vicander/projection";
import {
  ItemAdded,
  ItemCompleted,
  ItemDeleted,
  ItemRenamed,
  ItemReopened,
  ListCreated,
  ListDeleted,
} from "../domain/todo-list/events.js";
import { TodoList } from "../domain/todo-list/todo-list.js";

export const ListActivity = projection(
  "ListActivity",
  {
    listId: field.ref(TodoList),
    itemsAdded: field.integer().default(0),
    itemsCompleted: field.integer().default(0),
    lastActivityAt: field.instant().nullable(),
  },
  { key: "listId", tenant: true, description: "One row per list, with what has happened in it" },
)
  .on([ListCreated, ItemRenamed, ItemDeleted], ({ occurredAt }, row) => row.upsert({ lastActivityAt: occurredAt }))
  .on(ItemAdded, ({ occurredAt }, row) => [
    row.increment({ itemsAdded: 1 }),
    row.update({ lastActivityAt: occurredAt }),
  ])
  .on(ItemCompleted, ({ occurredAt }, row) => [
    row.increment({ itemsCompleted: 1 }),
    row.update({ lastActivityAt: occurredAt }),
  ])
  .on(ItemReopened, ({ occurredAt }, row) => [
    row.increment({ itemsCompleted: -1 }),
    row.update({ lastActivityAt: occurredAt }),
  ])
  .on(ListDeleted, (_, row) => row.delete());
