import { AsyncLocalStorage } from "node:async_hooks";

const PARAMETERS = [
  "view",
  "tenant",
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
  "action",
  "of",
  "all",
  "back",
  "done",
  "count",
  "skipped",
  "busy",
] as const;

/** Where in the dashboard a request points. All of it is in the query string, so the mount path does not matter. */
export type Address = { readonly [Name in (typeof PARAMETERS)[number]]?: string | undefined } & {
  /** Chosen deliveries, each as `<event id>:<handler>`. */
  readonly pick?: readonly string[] | undefined;
};

/** A form sends its empty fields too, and pasted text brings spaces along. */
export function readAddress(request: Request): Address {
  const query = new URL(request.url).searchParams;
  const given = PARAMETERS.map((name) => [name, query.get(name)?.trim() || undefined]);
  return { ...Object.fromEntries(given), pick: [...new Set(query.getAll("pick"))] };
}

/** The tenant that the visitor has chosen, which every link and form of the page being drawn must keep. */
export const chosenTenant: AsyncLocalStorage<string | undefined> = new AsyncLocalStorage();

export function linkTo({ pick = [], ...given }: Address): string {
  const address = { tenant: chosenTenant.getStore(), ...given };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(address)) if (value !== undefined) query.set(name, value);
  for (const delivery of pick) query.append("pick", delivery);
  return `?${query}`;
}

export const eventLink = (id: string): string => linkTo({ view: "event", id });
