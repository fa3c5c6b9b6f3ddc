import { html } from "hono/html";
import { type Address, linkTo, placeOf } from "../address.js";
import type { Html } from "../visit.js";

/** Cursors lead only forward, so the address remembers those passed. This many keep it within servers' limits. */
const MAX_TRAIL = 20;

export function pager(address: Address, nextCursor: string | null): Html | undefined {
  const { after, trail = [] } = address;
  if (!after && !nextCursor) return undefined;
  const link = (label: string, rel: string, page: Address) =>
    html`<a class="button" rel="${rel}" aria-label="${label} page" href="${linkTo({ ...placeOf(address), ...page })}">${label}</a>`;
  return html`<nav class="pager" aria-label="Pages">
    ${after && link("First", "first", { after: undefined, trail: [] })}
    ${after && trail.length > 0 && link("Previous", "prev", { after: trail.at(-1), trail: trail.slice(0, -1) })}
    ${nextCursor && link("Next", "next", { after: nextCursor, trail: [...trail, after ?? ""].slice(-MAX_TRAIL) })}
  </nav>`;
}
