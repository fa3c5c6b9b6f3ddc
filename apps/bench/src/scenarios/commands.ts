import { overBest } from "../harness/figures.js";
import { measure, type Scenario } from "../harness/rounds.js";
import { SubjectProcess } from "../harness/subject-process.js";
import type { CommandLoad } from "../subjects/commands.js";
import { graphileWorker } from "../systems/graphile-worker.js";
import { orders, plainEvents } from "../workload/orders.js";

export const command: Scenario = async ({ databases, rounds, quick }) => {
  const template = await databases.template([orders, plainEvents], async ({ url }) => {
    const migrated = await graphileWorker.producer(url, { effect: "call", ordered: false });
    await migrated.close();
  });
  await using ours = new SubjectProcess();
  await using theirs = new SubjectProcess();
  await using queued = new SubjectProcess();
  await using onOtherDriver = new SubjectProcess();
  const run = async (subject: SubjectProcess, through: CommandLoad["through"], onNodePostgres = false) => {
    await using database = await databases.copy(template);
    const load = { through, onNodePostgres, clients: 8, items: 20, durationMs: quick ? 1500 : 2500 };
    return await subject.ask("runCommands", database.url, load);
  };
  const figures = await measure(rounds, "commands/s", [
    { label: "Vicander", run: () => run(ours, "vicander") },
    { label: "drizzle's query builder", run: () => run(theirs, "drizzle") },
    {
      label: "drizzle, with a graphile-worker job as the event",
      run: () => run(queued, "drizzle and graphile-worker"),
    },
    { label: "drizzle's query builder, on node-postgres", run: () => run(onOtherDriver, "drizzle", true) },
  ]);
  return { figures, ratios: { command: overBest(figures), commandSameDriver: overBest(figures.slice(0, 3)) } };
};

const SIZES = [20, 200, 2000];

export const largeAggregate: Scenario = async ({ databases, rounds, quick }) => {
  const template = await databases.template([orders]);
  await using subject = new SubjectProcess();
  const inMemory = SIZES.map((items) => ({
    label: `The operation alone, ${items} items`,
    run: () => subject.ask("timeOperation", items),
  }));
  const stored = SIZES.map((items) => ({
    label: `Load, operate and save, ${items} items`,
    async run() {
      await using database = await databases.copy(template);
      const load = { through: "vicander", clients: 1, items, durationMs: quick ? 500 : 1000 } as const;
      return 1000 / (await subject.ask("runCommands", database.url, load));
    },
  }));
  const [alone, whole] = [await measure(rounds, "µs", inMemory), await measure(rounds, "ms", stored)];
  return { figures: [...alone, ...whole], ratios: { largeAggregate: overBest([whole.at(-1), whole[0]]) } };
};
