import { RESULT } from "../address.js";

/** Every page works without it. It is text, so that no bundler's rewriting can change what the browser gets. */
export const SCRIPT: string = `
const REFRESH_MS = 3000;
const SLOWEST_REFRESH_MS = 30000;
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

// A reload must not report an action a second time, whereas a refresh follows it.
const shown = location.href;
const here = new URL(shown);
if (here.searchParams.has("done")) {
  for (const name of ${JSON.stringify([...RESULT, "pick"])}) here.searchParams.delete(name);
  history.replaceState(null, "", here);
}

// A page that Back takes out of the browser's memory has the rows, fields and ticks of the moment it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

function showPicks() {
  const wholePage = byId("pick-page");
  if (!wholePage) return;
  const boxes = all("[name=pick]");
  const count = boxes.filter((box) => box.checked).length;
  wholePage.parentElement.hidden = false;
  wholePage.checked = count === boxes.length;
  wholePage.indeterminate = count > 0 && count < boxes.length;
  byId("picked").textContent = count > 0 ? count + " selected" : "Select this page";
  for (const button of all("#picking button")) button.disabled = count === 0;
}
showPicks();

// Listeners are on the window, since a refresh may replace any element.
let lastInput;
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (lastInput = name));
addEventListener("keydown", ({ key }) => key === "Escape" && byId("decline")?.click());
addEventListener("change", ({ target }) => {
  if (target.id === "pick-page") for (const box of all("[name=pick]")) box.checked = target.checked;
  showPicks();
  // Only for a pointer: arrow keys change a closed select at every step.
  if (target.matches(".filters select") && lastInput === "pointerdown") target.form.requestSubmit();
});

let touched = false;
for (const name of ["pointerdown", "focusin"]) {
  addEventListener(name, ({ target }) => (touched ||= byId("page")?.contains(target)));
}

/** Changes only what differs, so that focus, scrolling and selected text stay where they are. */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const alike = old.cloneNode().isEqualNode(fresh.cloneNode()) && old.childNodes.length === fresh.childNodes.length;
  if (!alike) return old.replaceWith(fresh);
  [...fresh.childNodes].forEach((child, index) => patch(old.childNodes[index], child));
}

function show(fresh) {
  const focused = document.activeElement;
  // A list follows a replay only until the operator turns to it. Then it must hold still.
  const parts = byId("live").dataset.for === "page" || !touched ? ["tabs", "result", "page"] : ["tabs", "result"];
  for (const id of parts) patch(byId(id), fresh.getElementById(id));
  if (!focused.isConnected) all("a").find(({ href }) => href === focused.href)?.focus({ preventScroll: true });
  if (!fresh.getElementById("live")) byId("live").remove();
  showPicks();
}

/** Resolves with the reason, if the page could not be refreshed. */
async function refresh() {
  let text;
  try {
    text = await (await fetch(shown, { redirect: "manual", signal: AbortSignal.timeout(SLOWEST_REFRESH_MS) })).text();
  } catch {
    return "The server is not answering.";
  }
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if (fresh.getElementById("page")) return show(fresh);
  return fresh.getElementById("problem")?.textContent ?? "The server sent another page. Reload, in case you must sign in again.";
}

if (byId("live")) byId("live").hidden = false;
for (let tookMs = 0, asOf = new Date(); byId("live"); ) {
  // A database that is slow to answer is asked less often.
  await new Promise((resolve) => setTimeout(resolve, Math.min(Math.max(REFRESH_MS, 4 * tookMs), SLOWEST_REFRESH_MS)));
  if (document.hidden) continue;
  const started = performance.now();
  const reason = await refresh();
  tookMs = performance.now() - started;
  if (!reason) asOf = new Date();
  const warning = reason ? reason + " This page is as it was at " + asOf.toLocaleTimeString() + ", and goes on trying." : "";
  // Writing the same text again would have a screen reader repeat it.
  if (byId("stale").textContent !== warning) byId("stale").textContent = warning;
  byId("stale").hidden = !reason;
  if (byId("live")) byId("live").hidden = Boolean(reason);
}
`;
