import { AsyncLocalStorage } from "node:async_hooks";

/** What a page shows. */
const PLACE = [
  "view",
  "range",
  "saga",
  "key",
  "owner",
  "id",
  "type",
  "aggregateType",
  "aggregateId",
  "state",
  "handler",
  "resolved",
  "after",
] as const;
const ACTION = ["action", "of", "all", "from", "back", "once"] as const;
/** What an action did, for the page that follows it to report. */
export const RESULT = ["done", "count", "skipped", "busy"] as const;
const PARAMETERS = [...PLACE, "tenant", "search", ...ACTION, ...RESULT] as const;

/** Where in the dashboard a request points. All of it is in the query string, so the mount path does not matter. */
export type Address = { readonly [Name in (typeof PARAMETERS)[number]]?: string | undefined } & {
  /** Chosen deliveries, each as `<event id>:<handler>`. */
  readonly pick?: readonly string[] | undefined;
  /** The cursors of the pages before this one. The first page's is empty. */
  readonly trail?: readonly string[] | undefined;
};

/** Spaces around a value are dropped, since pasted text brings them along. So a value that has its own is quoted. */
export const written = (value: string): string => (read(value) === value ? value : JSON.stringify(value));

function read(text: string): string {
  const value = text.trim();
  try {
    const quoted: string | false = value.startsWith('"') && JSON.parse(value);
    return quoted && written(quoted) !== quoted ? quoted : value;
  } catch {
    return value;
  }
}

/** A form sends its empty fields too. */
export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const given = PARAMETERS.map((name) => [name, read(query.get(name) ?? "") || undefined]);
  return { ...Object.fromEntries(given), pick: [...new Set(query.getAll("pick"))], trail: query.getAll("trail") };
}

function parametersOf({ pick = [], trail = [], ...single }: Address): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(single)) if (value) query.set(name, written(value));
  for (const delivery of pick) query.append("pick", delivery);
  for (const cursor of trail) query.append("trail", cursor);
  return query;
}

/** The page with its filters, and without any action or result. */
export const placeOf = (address: Address): Address => ({
  ...Object.fromEntries(PLACE.map((name) => [name, address[name]])),
  trail: address.trail,
});

/** The part of an action's address that leads back to this page. */
export const returningTo = (address: Address): Address => ({ from: String(parametersOf(placeOf(address))) });

/** The page that an action was started from, if its address says. */
export function originOf({ from, back }: Address): Address | undefined {
  if (from) return placeOf(readAddress(from));
  return back ? { view: "event", id: back } : undefined;
}

/** The tenant that the visitor has chosen, which every link and form of the page being drawn must keep. */
export const chosenTenant: AsyncLocalStorage<string | undefined> = new AsyncLocalStorage();

/** An empty `tenant` leads to all tenants. */
export const linkTo = (address: Address): string =>
  `?${parametersOf({ ...address, tenant: address.tenant ?? chosenTenant.getStore() })}`;

export const eventLink = (id: string): string => linkTo({ view: "event", id });
