import { randomUUID } from "node:crypto";
import { html } from "hono/html";
import { actionOf } from "../actions/actions.js";
import { linkTo } from "../address.js";
import type { Page, Visit } from "../visit.js";

export async function confirmPage(visit: Visit): Promise<Page> {
  const { address } = visit;
  const { tab, text, consequence, details, label, final, needless, origin } = await actionOf(address).ask(visit);
  const title = needless ?? text;
  // The form has no fields: the selection is in its address, so no body parser in front of the dashboard matters.
  const body = html`<form class="card dialog" method="post" action="${linkTo({ ...address, once: randomUUID() })}">
    <h1>${title}</h1>
    ${!needless && html`<p>${consequence} ${final && html`<b>This cannot be undone.</b>`}</p>`}
    ${details}
    <span class="actions">
      <a class="button" id="decline" href="${linkTo(origin)}">Go back</a>
      <button class="solid ${final && "risky"}" ${needless && "disabled"}>${label}</button>
    </span>
  </form>`;
  return { title, tab, body };
}
