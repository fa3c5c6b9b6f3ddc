import { Refusal } from "@vicander/serving";
import type { Address } from "../address.js";
import type { Visit } from "../visit.js";
import type { Action, Report } from "./action.js";
import { cancelTimer } from "./cancel-timer.js";
import { pausing } from "./pausing.js";
import { resolving } from "./resolving.js";
import { mending } from "./saga-mending.js";

const ACTIONS = new Map<string | undefined, Action>([
  ["replay", resolving("replay")],
  ["discard", resolving("discard")],
  ["pause", pausing("pause")],
  ["resume", pausing("resume")],
  ["cancel", cancelTimer],
  ["retry", mending("retry")],
  ["skip", mending("skip")],
  ["abort", mending("abort")],
  ["dismiss", mending("dismiss")],
]);

export function actionOf({ action }: Address): Action {
  const found = ACTIONS.get(action);
  if (found) return found;
  throw new Refusal(400, "invalid_selection", "This address names no action. Go back and choose one.");
}

/** What the action that led to this page did, if one did. */
export const reportFor = async (visit: Visit): Promise<Report | undefined> =>
  ACTIONS.get(visit.address.done)?.report(visit);
