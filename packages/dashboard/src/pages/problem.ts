import { STATUS_CODES } from "node:http";
import { InfrastructureError } from "@vicander/core";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { type Address, linkTo, originOf } from "../address.js";
import { htmlDocument } from "../parts/layout.js";
import type { Html } from "../visit.js";

/** Errors whose message names the fix and no secret. Only an authorized request gets far enough to meet them. */
const EXPLAINED = new Map([
  ["unknown_handler", 404],
  ["schema_missing", 503],
  ["schema_outdated", 503],
]);

const REWORDED = new Map([
  ["unavailable", "The database is not answering."],
  ["internal_error", "The request failed. The server's log has the cause."],
  ["cross_site_request", "Actions work only from the dashboard's own pages."],
]);

export interface Problem {
  readonly status: number;
  readonly code: string;
  readonly message: string;
  readonly headers?: Readonly<Record<string, string>>;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof InfrastructureError) {
    const status = EXPLAINED.get(error.code);
    if (status) return { status, code: error.code, message: error.message };
  }
  const { status, code, message, headers } = Refusal.of(error);
  return { status, code, message: REWORDED.get(code) ?? message, headers };
}

/** It says nothing of the system, since its reader may have been refused. `acting` is whether an action failed. */
export function problemPage({ status, code, message }: Problem, address: Address, acting: boolean): Html {
  const title = String(STATUS_CODES[status]);
  const { tenant } = address;
  const origin = originOf(address);
  const link = (label: string, to: Address) => html`<a class="button" href="${linkTo({ ...to, tenant })}">${label}</a>`;
  return htmlDocument(
    title,
    html`<main><div class="card dialog">
      <h1>${title}</h1><p id="problem">${message}</p>
      ${acting && status >= 500 && html`<p>All or part of the action may have been carried out. Trying again first shows what is left to do.</p>`}
      <p class="quiet"><code>${status} ${code}</code></p>
      <span class="actions">
        ${origin ? link("Go back", origin) : link("Go to the overview", { view: "overview" })}
        ${status >= 500 && link("Try again", acting ? { ...address, view: "confirm" } : address)}
      </span>
    </div></main>`,
  );
}
