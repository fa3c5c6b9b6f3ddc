import type { Logger } from "@vicander/core";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { type Address, linkTo } from "../address.js";
import { instanceAddress, keyIn, sagaIn } from "../parts/saga-elements.js";
import type { Page, Visit } from "../visit.js";

const ACTIONS = [
  ["retry", "Retry", "What it is stuck on runs again. If it is not stuck, it is offered its unclaimed events again."],
  [
    "skip",
    "Skip",
    "It goes on without the step or compensation that fails. Do that work by hand. This cannot be undone.",
  ],
  ["abort", "Abort", "Its compensations run, the latest first. This cannot be undone."],
  ["dismiss", "Dismiss", "Its unclaimed events are dropped. Deal with them by hand first. This cannot be undone."],
] as const;

function actionIn({ action }: Address) {
  const found = ACTIONS.find(([verb]) => verb === action);
  if (found) return found;
  throw new Refusal(400, "validation_failed", "The action must be retry, skip, abort or dismiss.");
}

const instanceLink = (saga: string, address: Address) =>
  linkTo(instanceAddress(saga, { key: keyIn(address), tenant: address.owner ?? null }));

export function sagaActionPage(visit: Visit): Page {
  const { address } = visit;
  const { name } = sagaIn(visit);
  const [verb, label, consequence] = actionIn(address);
  const body = html`<form class="card dialog" method="post" action="${linkTo(address)}">
    <h1>${label} <bdi>${keyIn(address)}</bdi> of ${name}?</h1>
    <p>${consequence}</p>
    <span class="actions">
      <a class="button" href="${instanceLink(name, address)}">Cancel</a><button class="solid ${verb === "retry" ? "" : "discard"}">${label}</button>
    </span>
  </form>`;
  return { title: `${label} an instance?`, tab: "sagas", body };
}

/** Does what the address says, and gives the link to the instance, or to its saga if it is gone. */
export async function actOnInstance(visit: Omit<Visit, "stats">, logger: Logger): Promise<string> {
  const { address } = visit;
  const saga = sagaIn(visit);
  const [verb] = actionIn(address);
  const { key, tenant } = await saga[verb](keyIn(address), { tenant: address.owner, actor: "dashboard" });
  logger.info({ saga: saga.name, key, ...(tenant && { tenant }) }, `dashboard ${verb}`);
  // One that never started goes with the last event that it held.
  const remains = await saga.inspect(key, { tenant: address.owner });
  return remains ? instanceLink(saga.name, address) : linkTo({ view: "sagas", saga: saga.name });
}
