import { Refusal } from "@vicander/serving";
import { handlerIn } from "../parts/handler-status.js";
import type { Admitted } from "../visit.js";
import { type Action, countIn } from "./action.js";

const WORDS = {
  pause: {
    label: "Pause",
    consequence: "No node starts a delivery to it, for any tenant, until it is resumed. Its events go on being queued.",
    done: "Paused the handler. Deliveries that had started will finish.",
    already: "The handler is already paused",
  },
  resume: {
    label: "Resume",
    consequence: "Every node delivers to it again, for every tenant, starting with its backlog.",
    done: "Resumed the handler.",
    already: "The handler is not paused",
  },
} as const;

function refuseConfined({ confined }: Admitted): void {
  if (confined) throw new Refusal(403, "forbidden", "A pause holds for every tenant, and your access is to one.");
}

export function pausing(verb: keyof typeof WORDS): Action {
  const { label, consequence, done, already } = WORDS[verb];
  return {
    async ask(visit) {
      refuseConfined(visit);
      const { name, paused } = handlerIn(visit);
      const needless = paused === (verb === "pause") ? already : undefined;
      const origin = { view: "handler", handler: name };
      return { tab: "overview", text: `${label} ${name}?`, consequence, label, final: false, needless, origin };
    },
    async perform(request, operator) {
      refuseConfined(request);
      const { handler } = request.address;
      if (!handler)
        throw new Refusal(400, "invalid_selection", "This address names no handler. Go back and choose one.");
      const { count } = await request.outbox[verb]({ handler });
      // It was done for every tenant, whichever the operator was looking at.
      operator.log({ handler, count, tenant: undefined });
      return { view: "handler", handler, count: `${count}` };
    },
    report: ({ address }) =>
      countIn(address, "count") > 0 ? { tone: "good", text: done } : { tone: "warn", text: `${already}.` },
  };
}
