import { command } from "./api.js";
import { attempt, element, onSubmit } from "./forms.js";

const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

function itemRow(listId, itemId, show) {
  const row = fromTemplate("item");
  const form = row.querySelector("form");
  const checkbox = form.querySelector("[type=checkbox]");
  const rename = async ({ title }) => {
    if (title !== form.elements.title.defaultValue) show(await command("rename_item", { listId, itemId, title }));
  };
  row.dataset.id = itemId;
  onSubmit(form, rename);
  form.elements.title.addEventListener("change", () => attempt(form, rename));
  checkbox.addEventListener("click", (event) => {
    // The box is ticked by the server's answer.
    event.preventDefault();
    attempt(form, async () => {
      if (!checkbox.disabled) show(await command("complete_item", { listId, itemId }));
      // A finished item shows its saved title, not one that was refused.
      form.elements.title.value = form.elements.title.defaultValue;
    });
  });
  return row;
}

function fillRow(row, item) {
  const done = item.status === "done";
  const label = (className, textContent) => element("span", { className, textContent });
  row.classList.toggle("done", done);
  Object.assign(row.querySelector("[type=checkbox]"), {
    checked: done,
    disabled: done,
    ariaLabel: `Complete ${item.title.value}`,
  });
  Object.assign(row.querySelector("[name=title]"), { defaultValue: item.title.value, readOnly: done });
  row
    .querySelector(".labels")
    .replaceChildren(
      ...item.tags.map((tag) => label("tag", tag)),
      ...(item.dueDate ? [label("tag", `due ${item.dueDate}`)] : []),
      ...(item.priority === "normal" ? [] : [label(`tag ${item.priority}`, item.priority)]),
    );
}

export function listCard(list) {
  const card = fromTemplate("list");
  const rows = card.querySelector("ul");
  const form = card.querySelector("form");
  let shownVersion = 0;

  // Rows are updated in place, so that an answer does not take away what is being typed in another.
  function show({ id, version, items }) {
    if (version < shownVersion) return;
    shownVersion = version;
    for (const item of items) {
      fillRow(rows.querySelector(`[data-id="${item.id}"]`) ?? rows.appendChild(itemRow(id, item.id, show)), item);
    }
  }

  card.dataset.id = list.id;
  card.ariaLabel = list.name;
  card.querySelector("h2").textContent = list.name;
  onSubmit(form, async ({ title, tags, priority }) => {
    const tagList = tags.split(",").filter((tag) => tag.trim() !== "");
    show(await command("add_item", { listId: list.id, title, priority, tags: tagList }));
    form.reset();
  });
  show(list);
  return card;
}
