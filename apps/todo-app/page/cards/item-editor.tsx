import { useState } from "preact/hooks";
import { type Item, timeZone, useApi } from "../client.js";
import { takeFocus } from "../parts/action.js";
import { localTime } from "../parts/dates.js";
import { Field, Form } from "../parts/form.js";

const textsOf = ({ title, dueDate, remindAt }: Item) => ({
  title: title.value,
  dueDate: dueDate ?? "",
  remindAt: remindAt ? localTime(remindAt) : "",
});

export function ItemEditor({ listId, item, onClose }: { listId: string; item: Item; onClose(): void }) {
  const { commands } = useApi();
  const [opened] = useState(() => textsOf(item));
  // What the fields started from, and the state of the item that the user knows of. The server refuses any other.
  const [base, setBase] = useState({ ...opened, updatedAt: item.updatedAt });

  /** Only what was changed is sent, so another's change to a different field stays. */
  function read(typed: (field: string) => string) {
    const [title, dueDate, remindAt] = [typed("title"), typed("dueDate"), typed("remindAt")];
    return {
      listId,
      itemId: item.id,
      updatedAt: base.updatedAt,
      timeZone,
      ...(title !== base.title && { title }),
      ...(dueDate !== base.dueDate && { dueDate: dueDate || null }),
      ...(remindAt !== base.remindAt && { remindAt: remindAt ? new Date(remindAt).toISOString() : null }),
    };
  }

  function saved({ items }: { items: readonly Item[] }, { texts, typedOn }: { texts: object; typedOn: boolean }) {
    const stored = items.find(({ id }) => id === item.id);
    if (typedOn && stored) setBase({ ...base, ...texts, updatedAt: stored.updatedAt });
    else onClose();
  }

  return (
    <Form
      class="row editor"
      keep
      send={commands.edit_item}
      read={read}
      onDone={saved}
      onFailure={(error) => error.has("changed_meanwhile") && setBase({ ...base, updatedAt: item.updatedAt })}
      onCancel={onClose}
    >
      <Field name="title" label="Title" defaultValue={opened.title} ref={takeFocus} />
      <Field name="dueDate" label="Due date" type="date" max="9999-12-31" defaultValue={opened.dueDate} />
      <Field
        name="remindAt"
        label="Reminder"
        type="datetime-local"
        max="2099-12-31T23:59"
        defaultValue={opened.remindAt}
      />
      <button type="submit">Save</button>
      <button type="button" class="plain" onClick={onClose}>
        Cancel
      </button>
    </Form>
  );
}
