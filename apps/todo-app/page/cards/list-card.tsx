import { type List, type Overview, timeZone, useApi } from "../client.js";
import { Disclosure } from "../parts/disclosure.js";
import { Field, Form } from "../parts/form.js";
import { ItemRow } from "./item-row.js";
import { Sharing } from "./sharing.js";

const PRIORITIES = ["normal", "high", "low"] as const;

export function ListCard({ list, overview }: { list: List; overview: Overview }) {
  const { commands } = useApi();
  const done = list.items.filter(({ status }) => status === "done");
  return (
    <section class="card list" aria-label={list.name} tabIndex={-1}>
      <div class="heading">
        <h2 dir="auto">{list.name}</h2>
        <span class="quiet">
          {done.length} of {list.items.length} done
        </span>
      </div>
      <ul>
        {list.items.map((item) => (
          <ItemRow key={item.id} listId={list.id} item={item} />
        ))}
      </ul>
      <Form
        class="row bare"
        send={commands.add_item}
        read={(typed) => ({
          listId: list.id,
          title: typed("title"),
          tags: typed("tags")
            .split(",")
            .filter((tag) => tag.trim()),
          dueDate: typed("dueDate") || null,
          priority: PRIORITIES.find((priority) => priority === typed("priority")) ?? "normal",
          timeZone,
        })}
      >
        <Field name="title" label="New item" placeholder="Add an item" />
        <button type="submit" class="plain">
          Add
        </button>
        <Disclosure summary="Tags, due date and priority">
          <div class="row">
            <Field name="tags" label="Tags" placeholder="home, shop" autocapitalize="off" />
            <Field name="dueDate" label="Due" type="date" max="9999-12-31" />
            <label class="field priority">
              <span>Priority</span>
              <select name="priority" data-initial="normal">
                {PRIORITIES.map((priority) => (
                  <option key={priority}>{priority}</option>
                ))}
              </select>
            </label>
          </div>
        </Disclosure>
      </Form>
      <Sharing list={list} overview={overview} />
    </section>
  );
}
