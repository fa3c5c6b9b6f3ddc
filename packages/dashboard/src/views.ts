import { Refusal } from "@vicander/serving";
import type { Address } from "./address.js";
import { confirmPage } from "./pages/confirm.js";
import { eventPage } from "./pages/event.js";
import { eventsPage } from "./pages/events.js";
import { failuresPage } from "./pages/failures.js";
import { handlerPage } from "./pages/handler.js";
import { overviewPage } from "./pages/overview.js";
import { instancePage } from "./pages/saga-instance.js";
import { sagasPage } from "./pages/sagas.js";
import { timersPage } from "./pages/timers.js";
import type { Page, Visit } from "./visit.js";

type View = (visit: Visit) => Promise<Page>;

const VIEWS = new Map<string, View>([
  ["overview", overviewPage],
  ["handler", handlerPage],
  ["events", eventsPage],
  ["event", eventPage],
  ["dead-letters", (visit) => failuresPage(visit, "dead-letters")],
  ["rejections", (visit) => failuresPage(visit, "rejections")],
  ["timers", timersPage],
  ["sagas", sagasPage],
  ["saga", instancePage],
  ["confirm", confirmPage],
]);

export function viewOf({ view = "overview" }: Address): View {
  const found = VIEWS.get(view);
  if (!found) throw new Refusal(404, "unknown_route", "The dashboard has no such page.");
  return found;
}
