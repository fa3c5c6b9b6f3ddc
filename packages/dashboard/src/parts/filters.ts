import type { EventSummary } from "@vicander/core";
import { html } from "hono/html";
import { type Address, linkTo, written } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { emptyState, leadingTo } from "./elements.js";

const MATCHED = [
  ["type", "Event type"],
  ["aggregateType", "Aggregate type"],
  ["aggregateId", "Aggregate id"],
] as const;
const LISTS = [
  ["events", "Events"],
  ["dead-letters", "Dead letters"],
  ["rejections", "Rejections"],
  ["timers", "Timers"],
] as const;

/** The filters that every list of events has. */
export const matchIn = ({ type, aggregateType, aggregateId }: Address): Pick<Address, (typeof MATCHED)[number][0]> => ({
  type,
  aggregateType,
  aggregateId,
});

export const isFiltered = (filter: object): boolean => Object.values(filter).some(Boolean);

/** Their fields, which suggest the values of the rows that are shown. */
export const matchFields = (address: Address, shown: readonly EventSummary[]): Html[] =>
  MATCHED.map(([name, label]) => {
    const suggestions = [...new Set(shown.map((event) => event[name]))].map(
      (value) => html`<option value="${written(value)}">`,
    );
    return html`<label>${label}
      <input name="${name}" value="${written(address[name] ?? "")}" list="${name}s" placeholder="Any" autocapitalize="off" spellcheck="false">
    </label><datalist id="${name}s">${suggestions}</datalist>`;
  });

/** `choices` are values with their labels. */
export function choiceField(
  name: keyof Address,
  label: string,
  choices: readonly (readonly [string, string])[],
  chosen = "",
): Html {
  const options = choices.map(
    ([value, text]) => html`<option value="${value}" ${value === chosen && "selected"}>${text}</option>`,
  );
  return html`<label>${label} <select name="${name}">${options}</select></label>`;
}

export function handlerField({ address: { handler }, stats }: Visit): Html {
  // A handler's former name filters too, and the field must show that it does.
  const names = new Set([...stats.handlers.map(({ name }) => name), ...(handler ? [handler] : [])]);
  return choiceField("handler", "Handler", [["", "Any"], ...[...names].map((name) => [name, name] as const)], handler);
}

/** The same type or aggregate in the other lists. */
function elsewhere(view: string | undefined, filter: Address): Html | false {
  const match = matchIn(filter);
  const links = LISTS.filter(([other]) => other !== view).map(
    ([other, label]) => html`<a href="${linkTo({ view: other, ...match })}">${label}</a>`,
  );
  return isFiltered(match) && html`<p class="elsewhere">Look for the same in ${links}</p>`;
}

/** `list` is the address without any filter, and `filter` is what is in force. */
export function filterForm(list: Address, filter: Address, fields: readonly Html[]): Html {
  return html`<form class="filters" autocomplete="off">
    ${leadingTo(list)}${fields}
    <span class="actions">
      <button>Filter</button>${isFiltered(filter) && html`<a class="button" href="${linkTo(list)}">Clear</a>`}
    </span>
    ${elsewhere(list.view, filter)}
  </form>`;
}

/** Tells a list that is empty from a filter that matches nothing, and from a page past the end. */
export function noRows(nouns: string, filter: Address, after: string | undefined, whenEmpty: string): Html {
  if (after) return emptyState(`No more ${nouns}`, "Those that were on this page have gone. Go to an earlier one.");
  if (!isFiltered(filter)) return emptyState(`No ${nouns}`, whenEmpty);
  const exact = isFiltered(matchIn(filter)) ? "Types and ids must match exactly, capitals included. " : "";
  return emptyState(`No ${nouns} match`, `${exact}Change the filters, or clear them.`);
}
