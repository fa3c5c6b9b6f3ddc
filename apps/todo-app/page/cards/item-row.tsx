import type { CommandOptions } from "@vicander/client";
import { useRef, useState } from "preact/hooks";
import { type Item, useApi } from "../client.js";
import { Action } from "../parts/action.js";
import { showDay, showTime, today } from "../parts/dates.js";
import { Failure } from "../parts/problems.js";
import { useCommand } from "../parts/use-command.js";
import { ItemEditor } from "./item-editor.js";

export function ItemRow({ listId, item }: { listId: string; item: Item }) {
  const { commands } = useApi();
  const { id: itemId, title, dueDate, remindAt, priority, updatedAt } = item;
  const isDone = item.status === "done";
  const [isEditing, setEditing] = useState(false);
  const row = useRef<HTMLLIElement>(null);

  // A tick shows at once, and stands until the item changes or the command fails.
  const [tickedAt, setTickedAt] = useState<string>();
  const ticking = useCommand(({ isDone }: Pick<Item, "updatedAt"> & { isDone: boolean }, options: CommandOptions) =>
    (isDone ? commands.reopen_item : commands.complete_item)({ listId, itemId }, options),
  );
  async function tick(event: Event) {
    if (tickedAt === updatedAt) return event.preventDefault();
    setTickedAt(updatedAt);
    if (!(await ticking.run({ isDone, updatedAt }))?.ok) setTickedAt(undefined);
  }

  function closeEditor() {
    const back = row.current?.querySelector<HTMLElement>(isDone ? "input" : "[aria-expanded]");
    if (row.current?.contains(document.activeElement)) back?.focus();
    setEditing(false);
  }

  return (
    <li ref={row} class={`item ${item.status}`}>
      <input
        type="checkbox"
        aria-label={`Complete ${title.value}`}
        checked={isDone !== (tickedAt === updatedAt)}
        onClick={tick}
      />
      <p class="title" dir="auto">
        {title.value}
      </p>
      <button
        type="button"
        class="link"
        hidden={isDone}
        aria-label={`Edit ${title.value}`}
        aria-expanded={isEditing}
        onClick={() => setEditing(!isEditing)}
      >
        Edit
      </button>
      <Action class="link" label={`Delete ${title.value}`} send={commands.delete_item} input={{ listId, itemId }}>
        Delete
      </Action>
      <div class="labels">
        {priority !== "normal" && <span class={`tag ${priority}`}>{priority}</span>}
        {dueDate && <span class={`tag ${!isDone && dueDate < today() ? "late" : ""}`}>due {showDay(dueDate)}</span>}
        {remindAt && <span class="tag">reminder {showTime(remindAt)}</span>}
        {item.tags.map((tag) => (
          <bdi key={tag} class="tag">
            {tag}
          </bdi>
        ))}
      </div>
      <Failure error={ticking.error} />
      {isEditing && <ItemEditor listId={listId} item={item} onClose={closeEditor} />}
    </li>
  );
}
