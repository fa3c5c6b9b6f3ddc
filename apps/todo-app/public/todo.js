import { command, query } from "./api.js";
import { element, onSubmit } from "./forms.js";
import { listCard } from "./list-card.js";

const REFRESH_MS = 700;
const byId = (id) => document.getElementById(id);
const picker = byId("user");

async function showUsers(chosen) {
  const { users } = await query("list_users");
  if (chosen?.name && !users.some(({ id }) => id === chosen.id)) users.push(chosen);
  picker.replaceChildren(
    ...users.map(({ id, name }) => element("option", { value: id, textContent: name, selected: id === chosen?.id })),
  );
  for (const id of ["picker", "progress", "new-list"]) byId(id).hidden = users.length === 0;
  byId("new-user").open = users.length === 0;
  await showLists();
}

async function showLists() {
  const ownerId = picker.value;
  localStorage.setItem("user", ownerId);
  const { entries } = ownerId ? await query("lists_of_owner", { ownerId, pageSize: 100 }) : { entries: [] };
  byId("lists").replaceChildren(...entries.map(listCard));
  byId("empty").hidden = entries.length > 0;
  byId("empty").textContent = ownerId
    ? "No lists yet. Name one above to begin."
    : "Register a user to start making lists.";
}

/** Counts and achievements are written by event handlers, a moment after the command that caused them. */
async function showWhatHandlersWrote() {
  const cards = new Map([...byId("lists").children].map((card) => [card.dataset.id, card]));
  const [activity, { achievements, completedTasks }] = await Promise.all([
    query("list_activity", { listIds: [...cards.keys()].slice(0, 100), pageSize: 100 }),
    query("achievements_of", { userId: picker.value }),
  ]);
  for (const { listId, itemsAdded, itemsCompleted } of activity.entries) {
    cards.get(listId).querySelector(".counts").textContent = `${itemsCompleted} of ${itemsAdded} done`;
  }
  byId("completed").textContent = `${completedTasks} completed so far`;
  for (const badge of byId("achievements").children) {
    badge.classList.toggle(
      "earned",
      achievements.some(({ code }) => code === badge.dataset.code),
    );
  }
}

async function reportTrouble(work) {
  const failure = await work.then(
    () => undefined,
    (error) => error,
  );
  Object.assign(byId("trouble"), { hidden: !failure, textContent: `The server is not answering: ${failure?.message}` });
}

async function keepRefreshing() {
  if (picker.value && !document.hidden) await reportTrouble(showWhatHandlersWrote());
  setTimeout(keepRefreshing, REFRESH_MS);
}

onSubmit(byId("register"), async (details) => {
  await showUsers(await command("register_user", details));
  byId("register").reset();
});
onSubmit(byId("new-list"), async ({ name }) => {
  const card = listCard(await command("create_list", { ownerId: picker.value, name }));
  byId("lists").prepend(card);
  byId("empty").hidden = true;
  byId("new-list").reset();
  card.querySelector("input").focus();
});
picker.addEventListener("change", () => reportTrouble(showLists()));

await reportTrouble(showUsers({ id: localStorage.getItem("user") }));
keepRefreshing();
