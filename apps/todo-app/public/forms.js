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

/** Runs `action` with the form's values, one run at a time. */
export async function attempt(form, action) {
  if (form.ariaBusy) return;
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

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form, action);
  });
}
