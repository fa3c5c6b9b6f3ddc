import { instanceAddress, instanceIn, MENDS, type Mend, sagaIn } from "../parts/saga-elements.js";
import type { Action } from "./action.js";

const WORDS = {
  retry: {
    consequence: "What it is stuck on runs again. If it is not stuck, it is offered its unclaimed events again.",
    done: "Queued the instance for another try. Its history shows how that goes.",
  },
  skip: {
    consequence: "It goes on without the step or compensation that fails. Do that work by hand.",
    done: "Skipped what the instance was stuck on.",
  },
  abort: {
    consequence: "Its compensations run, the latest first.",
    done: "Aborted the instance. Its history shows each compensation as it runs.",
  },
  dismiss: {
    consequence: "Its unclaimed events are dropped. Deal with them by hand first.",
    done: "Dismissed the instance's unclaimed events.",
  },
} as const;

/** Mends one instance of a saga. */
export function mending(verb: Mend): Action {
  const { consequence, done } = WORDS[verb];
  const { label, final, appliesTo } = MENDS[verb];
  return {
    async ask(visit) {
      const { name } = sagaIn(visit);
      const instance = await instanceIn(visit);
      const needless = appliesTo(instance) ? undefined : `The instance is ${instance.status}, with nothing to ${verb}`;
      const origin = instanceAddress(name, instance);
      return {
        tab: "sagas",
        text: `${label} ${instance.key} of ${name}?`,
        consequence,
        label,
        final,
        needless,
        origin,
      };
    },
    async perform(request, { actor, log }) {
      const { key = "", owner } = request.address;
      const saga = sagaIn(request);
      const { tenant } = await saga[verb](key, { tenant: owner, actor });
      log({ saga: saga.name, key, ...(tenant && { tenant }) });
      // One that never started goes with the last event that it held.
      const remains = await saga.inspect(key, { tenant: owner });
      return remains ? instanceAddress(saga.name, remains) : { view: "sagas", saga: saga.name };
    },
    report: () => ({ tone: "good", text: done }),
  };
}
