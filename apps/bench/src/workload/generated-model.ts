/** The source of one module of a large model. Each aggregate refers to the one before it. */
export function moduleSource(n: number): string {
  return `import { command } from "@vicander/application";
import { aggregate, entity, event, field, type Id, on, onItem, repository, specification, valueObject } from "@vicander/model";
import * as v from "valibot";
${n > 0 ? `import { List${n - 1} } from "./module-${n - 1}.js";` : ""}

const notBlank = specification({ code: "blank", message: "is blank", test: (text: string) => text !== "" });
const isOpen = specification({ code: "done_${n}", message: "is done", test: (item: Item${n}) => item.status === "open" });
const hasRoom = specification({ code: "full_${n}", message: "is full", test: (list: List${n}) => list.items.length < 9 });

export const Added = event("list_${n}.added", { itemId: field.uuid(), title: field.string() });

export class Title${n} extends valueObject("Title${n}", { value: field.string().check(v.maxLength(80)) }) {
  override invariants() {
    return [on("value", notBlank)];
  }
}

export class Item${n} extends entity("Item${n}", {
  title: field.one(Title${n}),
  status: field.enum(["open", "done"]).default("open"),
  due: field.date().nullable(),
}) {
  complete() {
    return this.operation("complete", { requires: [isOpen], apply: (item) => item.set({ status: "done" }) });
  }
}

export class List${n} extends aggregate("List${n}", {
  ${n > 0 ? `previous: field.ref(List${n - 1}).nullable(),` : ""}
  name: field.string(),
  rank: field.integer().default(0),
  budget: field.money().nullable(),
  archivedAt: field.instant().nullable(),
  tags: field.array(field.string()).default([]),
  items: field.list(Item${n}).default([]),
}) {
  static open(name: string) {
    return List${n}.create({ name });
  }

  override invariants() {
    return [on("name", notBlank), hasRoom];
  }

  rename(name: string) {
    return this.operation("rename", { apply: (list) => list.set({ name }) });
  }

  add(item: Item${n}) {
    return this.operation("add", {
      apply: (list) => list.set({ items: [...this.items, item] }).emit(Added, { itemId: item.id, title: item.title.value }),
    });
  }

  complete(id: Id<"Item${n}">) {
    return this.operation("complete", {
      requires: [onItem("items", id, isOpen)],
      apply: (list) => list.item("items", id, (item) => item.complete()),
    });
  }
}

export const Lists = repository(List${n}, { findBy: ["name"] });

export const Complete = command("Complete${n}", {
  description: "Complete an item",
  input: { listId: field.ref(List${n}), itemId: field.uuid() },
  uses: { lists: Lists },
  execute: async ({ listId, itemId }, { lists }) => lists.save((await lists.get(listId)).complete(itemId).unwrap()),
});
`;
}
