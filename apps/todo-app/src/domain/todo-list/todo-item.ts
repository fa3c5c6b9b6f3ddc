import { entity, field, now, on, type PlainDate, specification } from "@vicander/model";
import { validTags } from "./tag-rules.js";
import { Title } from "./title.js";

const notCompleted = specification({
  code: "already_completed",
  message: "The item is already completed",
  test: (item: TodoItem) => item.isOpen,
});

const editable = specification({
  code: "item_completed",
  message: "A completed item cannot be edited",
  test: (item: TodoItem) => item.isOpen,
});

/** A precondition and not an invariant, since an item that has become overdue must stay editable. Days are UTC. */
export const notInThePast = (dueDate: PlainDate | null) =>
  specification({
    code: "due_date_in_past",
    message: "A due date cannot be in the past",
    test: () => dueDate === null || dueDate >= now().slice(0, 10),
  });

export const priority = field.enum(["low", "normal", "high"]);

export class TodoItem extends entity("TodoItem", {
  title: field.one(Title),
  status: field.enum(["open", "done"]).default("open"),
  priority: priority.default("normal"),
  tags: field.array(field.string()).default([]),
  dueDate: field.date().nullable(),
  completedAt: field.instant().nullable(),
}) {
  override invariants() {
    return [on("tags", validTags)];
  }

  get isOpen(): boolean {
    return this.status === "open";
  }

  rename(title: Title) {
    return this.operation("rename", { requires: [editable], apply: (item) => item.set({ title }) });
  }

  reschedule(dueDate: PlainDate | null) {
    return this.operation("reschedule", {
      requires: [editable, notInThePast(dueDate)],
      apply: (item) => item.set({ dueDate }),
    });
  }

  complete() {
    return this.operation("complete", {
      requires: [notCompleted],
      apply: (item) => item.set({ status: "done", completedAt: now() }),
    });
  }
}
