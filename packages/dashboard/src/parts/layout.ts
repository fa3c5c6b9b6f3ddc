import { html, raw } from "hono/html";
import type { Report } from "../actions/action.js";
import { linkTo, placeOf, written } from "../address.js";
import { SCRIPT } from "../assets/script.js";
import { STYLES } from "../assets/styles.js";
import type { Html, Page, Tab, Visit } from "../visit.js";
import { badge, leadingTo } from "./elements.js";
import { numeral, sum } from "./wording.js";

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="6" fill="#4353d9"/><path d="m7 7.5 5 10 5-10" fill="none" stroke="#fff" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

export function htmlDocument(title: string, body: Html): Html {
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="robots" content="noindex">
  <title>${title}</title>
  <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(LOGO)}">
  <style>${raw(STYLES)}</style>
  <script type="module">${raw(SCRIPT)}</script>
</head>
<body>${body}</body>
</html>`;
}

function tabs({ stats, sagas }: Visit, current: Tab): Html {
  const tab = (view: Tab, label: string, count = 0, tone = "") =>
    html`<a href="${linkTo({ view })}" ${view === current && raw('aria-current="page"')}>${label}${
      count > 0 && html` <span class="count ${tone}">${numeral(count)}</span>`
    }</a>`;
  const deadLetters = sum(stats.handlers, (handler) => handler.deadLetters);
  const rejections = sum(stats.handlers, (handler) => handler.rejections);
  return html`<nav id="tabs" aria-label="Sections">
    ${tab("overview", "Overview")}${tab("events", "Events")}
    ${tab("dead-letters", "Dead letters", deadLetters, "bad")}${tab("rejections", "Rejections", rejections, "plain")}
    ${tab("timers", "Timers")}${sagas.length > 0 && tab("sagas", "Sagas")}
  </nav>`;
}

/** A list keeps its filters when the tenant changes. One event or instance is no other tenant's, so it leads to its list. */
function tenantChoice({ tenant, confined, address }: Visit, { tab }: Page): Html {
  if (confined) return html`<span class="badge plain">Tenant <bdi>${tenant}</bdi></span>`;
  const stays = address.view === tab || address.view === "handler";
  const place = { ...(stays ? placeOf(address) : { view: tab }), after: undefined, trail: [], tenant: "" };
  return html`<form class="tenant ${tenant && "chosen"}" autocomplete="off">${leadingTo(place)}
    <input name="tenant" value="${written(tenant ?? "")}" aria-label="Tenant" placeholder="All tenants" enterkeyhint="go" autocapitalize="off" spellcheck="false">
    ${tenant && html`<a class="button" href="${linkTo(place)}" aria-label="Show all tenants" title="Show all tenants">×</a>`}
  </form>`;
}

/** `report` is of the action that led here. */
export function layout(title: string, visit: Visit, page: Page, report: Report | undefined): Html {
  const refreshed = page.live ? "page" : report?.unfinished && "result";
  return htmlDocument(
    `${page.title} · ${title}`,
    html`<a class="skip button" href="#page">Skip to the content</a>
    <header><div class="bar">
      <a class="brand" href="${linkTo({ view: "overview" })}">${raw(LOGO)}<span>${title}</span></a>
      ${tabs(visit, page.tab)}
      <span class="modes">
        ${refreshed && html`<span id="live" class="badge good" data-for="${refreshed}" hidden>Live</span>`}
        ${!visit.writable && badge("plain", "Read-only")}
        ${tenantChoice(visit, page)}
      </span>
    </div></header>
    <main>
      <p id="stale" class="notice bad" role="alert" hidden></p>
      <div id="result" role="status" tabindex="-1" ${report && "autofocus"}>${
        report && html`<div class="notice ${report.tone}"><p>${report.text}</p>${report.details}</div>`
      }</div>
      <div id="page" tabindex="-1">${page.body}</div>
    </main>`,
  );
}
