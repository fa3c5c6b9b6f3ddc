import { html, raw } from "hono/html";
import { type Address, linkTo } from "../address.js";
import { SCRIPT } from "../assets/script.js";
import { STYLES } from "../assets/styles.js";
import type { Html, Page, Visit } from "../visit.js";
import { badge } from "./elements.js";
import { counted, numeral, sum } from "./wording.js";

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

/** Anyone can write an address, so only numbers are taken from it. */
function outcome({ done, ...address }: Address): Html | undefined {
  if (done !== "replay" && done !== "discard") return undefined;
  const deliveries = (name: "count" | "skipped" | "busy") => Number(address[name]) || 0;
  const [count, skipped, busy] = [deliveries("count"), deliveries("skipped"), deliveries("busy")];
  const changed = counted(count, "delivery", "deliveries");
  const sentences = [
    count === 0 ? "Nothing was changed." : done === "replay" ? `Queued ${changed} again.` : `Discarded ${changed}.`,
    skipped > 0 && `Skipped ${numeral(skipped)} already resolved or queued.`,
    busy > 0 && `Left ${numeral(busy)} in flight: try again when the handler has finished.`,
  ];
  const tone = count > 0 && busy === 0 ? "good" : "warn";
  return html`<p class="notice ${tone}" role="status">${sentences.filter(Boolean).join(" ")}</p>`;
}

function tabs({ stats, sagas }: Visit, current: Page["tab"]): Html {
  const tab = (view: Page["tab"], label: string, count = 0, tone = "") =>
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

function tenantChoice({ tenant, confined }: Visit, view: Page["tab"]): Html {
  if (confined) return html`<bdi class="badge plain">${tenant}</bdi>`;
  return html`<form class="tenant"><input type="hidden" name="view" value="${view}">
    <input type="search" name="tenant" value="${tenant}" aria-label="Tenant" placeholder="All tenants" autocomplete="off" autocapitalize="off" spellcheck="false">
  </form>`;
}

export function layout(title: string, visit: Visit, page: Page): Html {
  return htmlDocument(
    `${page.title} · ${title}`,
    html`<header><div class="bar">
      <a class="brand" href="${linkTo({ view: "overview" })}">${raw(LOGO)}<span>${title}</span></a>
      ${tabs(visit, page.tab)}
      <span class="modes">
        ${tenantChoice(visit, page.tab)}
        ${!visit.writable && badge("plain", "Read-only")}
        ${page.live && html`<span id="live" class="badge good" hidden>Live</span>`}
      </span>
    </div></header>
    <main>
      <p id="stale" class="notice bad" role="alert" hidden>This page cannot be refreshed, so it is out of date. Still trying.</p>
      ${outcome(visit.address)}
      <div id="page">${page.body}</div>
    </main>`,
  );
}
