// One node of an app, written against the first release. It writes and delivers, with retention on, and reports each
// line of its log. A line on its input stops its writers, and the end of its input stops it.
import { once } from "node:events";
import { command, createApp, handler, port, provide } from "@vicander/application";
import { aggregate, event, field, repository } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { projection } from "@vicander/projection";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";

const Counted = event("counted", { n: field.integer() });
class Counter extends aggregate(
  "Counter",
  { name: field.string(), n: field.integer().default(0) },
  { identity: ["name"] },
) {
  count() {
    return this.operation("count", { apply: (it) => it.set({ n: this.n + 1 }).emit(Counted, { n: this.n + 1 }) });
  }
}
const Counters = repository(Counter);
const Count = command("Count", {
  description: "Counts",
  input: { name: field.string() },
  uses: { counters: Counters },
  retryOnConflict: 100,
  async execute({ name }, { counters }) {
    const counter = (await counters.find(name)) ?? Counter.create({ name }).unwrap();
    return (await counters.save(counter.count().unwrap())).n;
  },
});

const Totals = projection("Totals", { id: field.string(), total: field.integer().default(0) }, { key: "id" }).on(
  Counted,
  (_, row) => row.increment({ total: 1 }),
);
const Session = port("Session").of();
const styles = { single: {}, batched: { batch: 20 }, external: { transaction: false } };
const recorders = Object.entries(styles).map(([name, style]) =>
  handler(name, {
    ...style,
    on: [Counted],
    mode: "retryable",
    uses: { session: Session },
    async handle({ aggregateId, data: { n } }, { session }, { attempt }) {
      if (n % 7 === 0 && attempt === 1) throw new Error("A planned failure.");
      await session.execute(sql`insert into effects (handler, counter, n) values (${name}, ${aggregateId}, ${n})`);
    },
  }),
);

const tell = (line) => console.log(JSON.stringify(line));
const log = (fields, message) => tell({ message, error: fields.err?.message });
const db = drizzle(postgres(process.argv[2], { onnotice() {} }));
const retention = { olderThanMs: 0, intervalMs: 100 };
const outbox = createOutbox({ db, retention, pollIntervalMs: 100, backoffMs: () => 30 });
const app = createApp({
  store: postgresStore(db, { tables: [table("counters", Counters), table("totals", Totals)], outbox }),
  handlers: [...recorders, Totals],
  adapters: [provide(Session, (session) => session)],
  logger: { debug() {}, info() {}, warn: log, error: log },
});
await app.start();

let writing = true;
process.stdin.once("data", () => {
  writing = false;
});
const ended = once(process.stdin, "end");
for (let turn = 0; writing; turn++) {
  await app.run(Count, { name: `c${turn % 12}` }, { idempotencyKey: `${process.pid}/${turn}` });
  tell({ committed: true, ...(turn % 20 === 0 && { health: (await app.health()).status }) });
}
tell({ stoppedWriting: true });
await ended;
await app.stop();
await db.$client.end();
