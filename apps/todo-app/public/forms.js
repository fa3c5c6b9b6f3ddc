import { Problem } from "./api.js";

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** The page holds no rules of its own: it shows the server's violations beside the fields they are about. */
function showViolations(form, violations) {
  for (const old of form.querySelectorAll(".violation")) old.remove();
  for (const input of form.elements) input.removeAttribute("aria-invalid");
  for (const { path, message } of violations) {
    const input = form.elements.namedItem(path[0]) ?? form.querySelector("input[name]");
    input.setAttribute("aria-invalid", "true");
    input.parentElement.append(element("span", { className: "violation", role: "alert", textContent: message }));
  }
}

async function run(form, action) {
  form.ariaBusy = "true";
  try {
    await action(Object.fromEntries(new FormData(form)));
    showViolations(form, []);
  } catch (error) {
    const refused = error instanceof Problem && error.violations.length > 0;
    showViolations(form, refused ? error.violations : [{ path: [], message: `That did not work: ${error.message}` }]);
  } finally {
    form.ariaBusy = null;
  }
}

const latestRuns = new WeakMap();

/** Runs `action` with the form's values, once the form's earlier actions have ended. */
export function attempt(form, action) {
  const earlier = latestRuns.get(form) ?? Promise.resolve();
  latestRuns.set(
    form,
    earlier.then(() => run(form, action)),
  );
}

/** A second press while the first is under way would add the same thing twice, so it is ignored. */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!form.ariaBusy) attempt(form, action);
  });
}
