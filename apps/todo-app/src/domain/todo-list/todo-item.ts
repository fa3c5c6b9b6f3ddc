import { entity, field, type Instant, now, on, type PlainDate, specification } from "@vicander/model";
import { validTags } from "./tag-rules.js";
import { Title } from "./title.js";

const notCompleted = specification({
  code: "already_completed",
  message: "The item is already completed",
  test: (item: TodoItem) => item.isOpen,
});

const completed = specification({
  code: "already_open",
  message: "The item is already open",
  test: (item: TodoItem) => !item.isOpen,
});

const editable = specification({
  code: "item_completed",
  message: "A completed item cannot be edited",
  test: (item: TodoItem) => item.isOpen,
});

export const priority = field.enum(["low", "normal", "high"]);

export class TodoItem extends entity("TodoItem", {
  title: field.one(Title),
  status: field.enum(["open", "done"]).default("open"),
  priority: priority.default("normal"),
  tags: field.array(field.string()).default([]),
  dueDate: field.date().nullable(),
  remindAt: field.instant().nullable(),
  completedAt: field.instant().nullable(),
  reopened: field.boolean().default(false),
}) {
  override invariants() {
    return [on("tags", validTags)];
  }

  get isOpen(): boolean {
    return this.status === "open";
  }

  get wasEverCompleted(): boolean {
    return this.reopened || !this.isOpen;
  }

  edit(changes: { title: Title } | { dueDate: PlainDate | null } | { remindAt: Instant | null }) {
    return this.operation("edit", { requires: [editable], apply: (item) => item.set(changes) });
  }

  complete() {
    return this.operation("complete", {
      requires: [notCompleted],
      apply: (item) => item.set({ status: "done", completedAt: now(), remindAt: null }),
    });
  }

  reopen() {
    return this.operation("reopen", {
      requires: [completed],
      apply: (item) => item.set({ status: "open", completedAt: null, reopened: true }),
    });
  }
}
