import {
  aggregate,
  BusinessError,
  err,
  field,
  type Id,
  type Instant,
  on,
  type PlainDate,
  repository,
  specification,
} from "@vicander/model";
import { nameNotBlank, nameText, tidy } from "../text-rules.js";
import { User } from "../user/user.js";
import { notInThePast } from "./due-date.js";
import * as events from "./events.js";
import type { Title } from "./title.js";
import { TodoItem } from "./todo-item.js";

const maxOpenItems = (max: number) =>
  specification({
    code: "too_many_open_items",
    message: `A list holds at most ${max} open items. Complete one first`,
    details: { max },
    test: (list: TodoList) => list.openItems.length <= max,
  });

const maxSeats = (max: number) =>
  specification({
    code: "no_seat_left",
    message: `A list can be shared with at most ${max} people`,
    details: { max },
    test: (list: TodoList) => list.seats.length <= max,
  });

const reminderOf = (itemId: Id<"TodoItem">): string => `reminder:${itemId}`;

export class TodoList extends aggregate(
  "TodoList",
  {
    ownerId: field.ref(User),
    name: nameText,
    items: field.list(TodoItem).default([]),
    seats: field
      .array(field.object({ invitationId: field.uuid(), memberId: field.ref(User).nullable() }))
      .default([])
      .describe("One for each member, and for each invitation that awaits an answer"),
    deletedCompletions: field.integer().default(0).describe("How many of its deleted items had been completed"),
  },
  { description: "A named list of things to do" },
) {
  static open(ownerId: Id<"User">, name: string) {
    const details = { ownerId, name: tidy(name) };
    return TodoList.create(details, (list) => list.emit(events.ListCreated, details));
  }

  override invariants() {
    return [on("name", nameNotBlank), maxOpenItems(10), maxSeats(5)];
  }

  get openItems(): TodoItem[] {
    return this.items.filter((item) => item.isOpen);
  }

  /** An item counts once, however often it is reopened, and still counts when it is deleted. */
  get completedCount(): number {
    return this.deletedCompletions + this.items.filter((item) => item.wasEverCompleted).length;
  }

  /** The owner and the members. */
  get people(): Id<"User">[] {
    return [this.ownerId, ...this.seats.flatMap(({ memberId }) => memberId ?? [])];
  }

  addItem(item: TodoItem, timeZone: string) {
    return this.operation("addItem", {
      requires: [notInThePast(item.dueDate, timeZone)],
      apply: (list) =>
        list.set({ items: [...this.items, item] }).emit(events.ItemAdded, { itemId: item.id, title: item.title.value }),
    });
  }

  renameItem(itemId: Id<"TodoItem">, title: Title) {
    return this.operation("renameItem", {
      apply: (list) =>
        list
          .item("items", itemId, (item) => item.edit({ title }))
          .emit(events.ItemRenamed, { itemId, title: title.value }),
    });
  }

  rescheduleItem(itemId: Id<"TodoItem">, dueDate: PlainDate | null, timeZone: string) {
    return this.operation("rescheduleItem", {
      requires: [notInThePast(dueDate, timeZone)],
      apply: (list) =>
        list.item("items", itemId, (item) => item.edit({ dueDate })).emit(events.ItemRescheduled, { itemId, dueDate }),
    });
  }

  setReminder(itemId: Id<"TodoItem">, at: Instant | null) {
    const key = reminderOf(itemId);
    return this.operation("setReminder", {
      apply(list) {
        const edited = list
          .item("items", itemId, (item) => item.edit({ remindAt: at }))
          .emit(events.ReminderSet, { itemId, at });
        return at ? edited.schedule(events.ReminderDue, { itemId, at }, { key, at }) : edited.unschedule(key);
      },
    });
  }

  completeItem(itemId: Id<"TodoItem">) {
    return this.operation("completeItem", {
      apply: (list) =>
        list
          .item("items", itemId, (item) => item.complete())
          .unschedule(reminderOf(itemId))
          .emit(events.ItemCompleted, { itemId, ownerId: this.ownerId }),
    });
  }

  reopenItem(itemId: Id<"TodoItem">) {
    return this.operation("reopenItem", {
      apply: (list) => list.item("items", itemId, (item) => item.reopen()).emit(events.ItemReopened, { itemId }),
    });
  }

  deleteItem(itemId: Id<"TodoItem">) {
    const items = this.items.filter(({ id }) => id !== itemId);
    const deletedCompletions = this.completedCount - items.filter((item) => item.wasEverCompleted).length;
    return this.operation("deleteItem", {
      apply: (list) =>
        items.length < this.items.length
          ? list.set({ items, deletedCompletions }).unschedule(reminderOf(itemId)).emit(events.ItemDeleted, { itemId })
          : err(new BusinessError("item_not_found", "The list has no such item")),
    });
  }

  /** Reserves the invitation's seat, or gives it to the member who accepted. */
  assignSeat(invitationId: string, memberId: Id<"User"> | null) {
    const seats = [...this.seats.filter((seat) => seat.invitationId !== invitationId), { invitationId, memberId }];
    return this.operation("assignSeat", { apply: (list) => list.set({ seats }).emit(events.SeatsChanged, {}) });
  }

  freeSeat(invitationId: string) {
    const seats = this.seats.filter((seat) => seat.invitationId !== invitationId);
    return this.operation("freeSeat", { apply: (list) => list.set({ seats }).emit(events.SeatsChanged, {}) });
  }

  close() {
    return this.operation("close", { apply: (list) => list.emit(events.ListDeleted, {}) });
  }
}

export const TodoLists = repository(TodoList, { tenant: true, findBy: ["ownerId"] });
