/** Every page works without it. It is text, so that no bundler's rewriting can change what the browser gets. */
export const SCRIPT: string = `
const REFRESH_MS = 3000;
const byId = (id) => document.getElementById(id);

// A reload must not report an action a second time.
const here = new URL(location.href);
if (here.searchParams.has("done")) {
  for (const name of ["done", "count", "skipped", "busy"]) here.searchParams.delete(name);
  history.replaceState(null, "", here);
}

const picking = byId("picking");
if (picking) {
  const wholePage = byId("pick-page");
  const boxes = [...picking.querySelectorAll("[name=pick]")];
  const showPicks = () => {
    const count = boxes.filter((box) => box.checked).length;
    wholePage.checked = count === boxes.length;
    wholePage.indeterminate = count > 0 && count < boxes.length;
    byId("picked").textContent = count > 0 ? count + " selected" : "Select this page";
    for (const button of picking.querySelectorAll("button")) button.disabled = count === 0;
  };
  wholePage.parentElement.hidden = false;
  wholePage.addEventListener("change", () => {
    for (const box of boxes) box.checked = wholePage.checked;
  });
  picking.addEventListener("change", showPicks);
  addEventListener("pageshow", showPicks);
  showPicks();
}

for (const select of document.querySelectorAll(".filters select")) {
  // Only for a pointer: arrow keys change a closed select at every step.
  let pointed = false;
  select.addEventListener("pointerdown", () => (pointed = true));
  select.addEventListener("keydown", () => (pointed = false));
  select.addEventListener("change", () => pointed && select.form.requestSubmit());
}

/** Changes only what differs, so that focus, scrolling and selected text stay where they are. */
function patch(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const alike = shown.cloneNode().isEqualNode(fresh.cloneNode()) && shown.childNodes.length === fresh.childNodes.length;
  if (!alike) return shown.replaceWith(fresh);
  [...fresh.childNodes].forEach((child, index) => patch(shown.childNodes[index], child));
}

async function refresh() {
  let stale = false;
  try {
    const response = await fetch(here, { signal: AbortSignal.timeout(15000) });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok || !fresh.getElementById("page")) throw new Error("Not a page of the dashboard");
    for (const id of ["tabs", "page"]) patch(byId(id), fresh.getElementById(id));
  } catch {
    stale = true;
  }
  byId("stale").hidden = !stale;
  byId("live").hidden = stale;
}

if (byId("live")) {
  byId("live").hidden = false;
  for (let tookMs = 0; ; ) {
    // A database that is slow to answer is asked less often.
    await new Promise((resolve) => setTimeout(resolve, Math.max(REFRESH_MS, 4 * tookMs)));
    const started = performance.now();
    if (!document.hidden) await refresh();
    tookMs = performance.now() - started;
  }
}
`;
