import { setTimeout as pause } from "node:timers/promises";
import { command, Events, port } from "@vicander/application";
import { aggregate, event, field, repository } from "@vicander/model";

/** `n` runs from 1 for each counter, so a counter's row says exactly which events exist, without asking the outbox. */
export const Counted = event("chaos.counted", { n: field.integer(), commit: field.uuid() });
/** Published for a counter without saving it, at most once by each command. */
export const Noted = event("chaos.noted", { commit: field.uuid() });

/** Records a command, so that the database notes its place among the commits of its counter. */
export const Commits = port("Commits").of<(counter: string, hasNote: boolean) => Promise<string>>();

export class Counter extends aggregate("Counter", { count: field.integer().default(0) }) {
  increment(commit: string) {
    const n = this.count + 1;
    return this.operation("increment", { apply: (counter) => counter.set({ count: n }).emit(Counted, { n, commit }) });
  }
}

export const Counters = repository(Counter);

export const CreateCounter = command("CreateCounter", {
  description: "Start a counter at zero",
  input: { id: field.ref(Counter) },
  uses: { counters: Counters },
  execute: ({ id }, { counters }) => counters.save(Counter.create({ id }).unwrap()),
});

export const ROLLED_BACK = "This command fails after saving, on purpose.";

export const Count = command("Count", {
  description: "Increment a counter some times in one save, and then linger or fail if asked to",
  input: { id: field.ref(Counter), times: field.integer(), lingerMs: field.integer(), fail: field.boolean() },
  uses: { counters: Counters, record: Commits },
  retryOnConflict: 3,
  async execute({ id, times, lingerMs, fail }, { counters, record }) {
    const commit = await record(id, false);
    let counter = await counters.get(id);
    for (let done = 0; done < times; done++) counter = counter.increment(commit).unwrap();
    await counters.save(counter);
    // Its events have their positions, and later ones commit before them.
    if (lingerMs > 0) await pause(lingerMs);
    if (fail) throw new Error(ROLLED_BACK);
    return counter.count;
  },
});

export const Note = command("Note", {
  description: "Publish an event for a counter without saving it, and then linger if asked to",
  input: { id: field.ref(Counter), lingerMs: field.integer() },
  uses: { events: Events, record: Commits },
  async execute({ id, lingerMs }, { events, record }) {
    const commit = await record(id, true);
    await events.publish(Noted.create({ commit }, { aggregateType: "Counter", aggregateId: id }));
    if (lingerMs > 0) await pause(lingerMs);
  },
});
