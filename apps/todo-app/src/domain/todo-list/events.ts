import { event, field } from "@vicander/model";
import { User } from "../user/user.js";

export const ListCreated = event("todo.list_created", { ownerId: field.ref(User), name: field.string() });
export const ItemAdded = event("todo.item_added", { itemId: field.uuid(), title: field.string() });
export const ItemRenamed = event("todo.item_renamed", { itemId: field.uuid(), title: field.string() });
export const ItemCompleted = event("todo.item_completed", { itemId: field.uuid(), ownerId: field.ref(User) });
