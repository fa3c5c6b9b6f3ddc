import { command, createApp, Events, type Publisher, port, provide } from "@vicander/application";
import { createOutbox, type Database } from "@vicander/outbox";
import { postgresStore } from "@vicander/postgres";
import { available, startFaultProxy } from "@vicander/tooling/test";
import { drizzle as onNodePostgres } from "drizzle-orm/node-postgres";
import { describe, expect, it, onTestFinished } from "vitest";
import { type CountedEvent, counted, dbAdapter, gate, recorder, STYLES, upTo } from "../fixtures/counting.js";
import { connect, useServer } from "../fixtures/world.js";

const DRIVERS: [string, (url: string, max?: number) => Database][] = [
  ["postgres.js", (url, max = 10) => connect(url, { max })],
  [
    "node-postgres",
    (url, max = 10) => {
      const db = onNodePostgres({ connection: { connectionString: url, max } });
      onTestFinished(() => void db.$client.end());
      return db;
    },
  ],
];

describe.runIf(available.postgres).each(DRIVERS)("delivery on %s", (_, driver) => {
  const open = useServer();

  async function behindProxy() {
    const world = await open();
    const proxy = await startFaultProxy(world.url);
    onTestFinished(() => proxy[Symbol.asyncDispose]());
    return { world, proxy, db: driver(proxy.url) };
  }

  it("resumes, with no attempt spent, when the network goes silent in the middle of deliveries", async () => {
    const { world, proxy, db } = await behindProxy();
    const gates = STYLES.map(gate);
    const handlers = STYLES.map(([name, style], index) =>
      recorder(name, {
        ...style,
        maxRetries: 0,
        timeoutMs: 600_000,
        after: ({ data }) => data.n === 3 && gates[index]?.pass(),
      }),
    );
    const publisher = world.node({ handlers });
    await publisher.commit(counted("a", ...upTo(5)));
    await world.node({ db, handlers, leaseMs: 1500 }).start();
    await Promise.all(gates.map(({ reached }) => reached));
    proxy.blackHole();
    for (const { open } of gates) open();
    await publisher.commit(counted("b", 1));
    const done = { pending: 0, deadLetters: 0 };
    await expect.poll(() => publisher.stats()).toMatchObject({ handlers: [done, done, done] });
    for (const [name] of STYLES) expect(await world.effects(name), name).toEqual({ a: upTo(5), b: [1] });
  });

  it.each([true, false])(
    "delivers once, with no attempt spent, when a COMMIT gets no answer (stored: %s)",
    async (forward) => {
      const { world, proxy, db } = await behindProxy();
      let cut: Promise<void> | undefined;
      const after = ({ data }: CountedEvent) => {
        if (data.n === 1) cut ??= proxy.cutAfterCommit({ forward });
      };
      const handlers = [recorder("h", { maxRetries: 0, after })];
      await world.node({ handlers }).commit(counted("a", 1, 2));
      const node = world.node({ db, handlers });
      await node.start();
      await expect.poll(() => node.status()).toMatchObject({ pending: 0, deadLetters: 0 });
      await cut;
      expect(await world.effects()).toEqual({ a: [1, 2] });
    },
  );

  it.each([true, false])(
    "tells a command that only publishes whether its unanswered COMMIT was stored (%s)",
    async (forward) => {
      const { world, proxy, db } = await behindProxy();
      const outbox = createOutbox({ db, schema: world.schema });
      const app = createApp({ store: postgresStore(db, { tables: [], outbox }) });
      const publish = ({ events }: { events: Publisher }) => events.publish(...counted("a", 1));
      const Publish = command("Publish", {
        description: "Publishes",
        input: {},
        uses: { events: Events },
        execute: (_, uses) => publish(uses),
      });
      await app.start({ deliver: false });
      void proxy.cutAfterCommit({ forward });
      const failure = await app.run(Publish, {}).catch(({ code, details }) => [code, details.commitUnknown]);
      expect(failure).toEqual(forward ? undefined : ["database_unavailable", undefined]);
      expect(await world.query("select from @.domain_events")).toHaveLength(forward ? 1 : 0);
      await app.stop();
    },
  );

  async function sharingAPool(handlers: ReturnType<typeof recorder>[]) {
    const world = await open();
    const db = driver(world.url, 4);
    const outbox = createOutbox({ db, schema: world.schema, leaseMs: 600 });
    const Session = port("Session").of<Database>();
    const adapters = [dbAdapter(world.schema), provide(Session, (tx: Database) => tx)];
    const app = createApp({ store: postgresStore(db, { tables: [], outbox }), handlers, adapters });
    onTestFinished(() => app.stop({ timeoutMs: 0 }));
    const holdConnection = (until: () => unknown) =>
      app.run(
        command("Hold", {
          description: "Holds",
          input: {},
          uses: { tx: Session },
          execute: (_, { tx }) => tx.execute("select 1").then(until),
        }),
        {},
      );
    await app.start();
    return { world, holdConnection };
  }

  it("renews and settles leases while commands hold the whole pool", async () => {
    const [handling, commands] = [gate(), gate()];
    const { world, holdConnection } = await sharingAPool([recorder("h", { transaction: false, after: handling.pass })]);
    const other = world.node();
    await other.commit(counted("a", 1));
    await handling.reached;
    let holding = 0;
    const running = Promise.all(upTo(50).map(() => holdConnection(() => ++holding && commands.pass())));
    await expect.poll(() => holding).toBe(4);
    const [lease] = await world.query("select due_at::text from @.deliveries");
    const renewed = `select from @.deliveries where now() > '${lease?.due_at}' and due_at > now()`;
    await expect.poll(() => world.query(renewed)).toHaveLength(1);
    handling.open();
    await expect.poll(() => other.status()).toMatchObject({ pending: 0 });
    commands.open();
    await running;
  });

  it("leaves commands a connection while 30 handlers hang", async () => {
    const hung = gate();
    onTestFinished(hung.open);
    let hanging = 0;
    const { world, holdConnection } = await sharingAPool(
      upTo(30).map((n) => recorder(`h${n}`, { after: () => ++hanging && hung.pass() })),
    );
    await holdConnection(() => {});
    await world.node().commit(counted("a", 1));
    await expect.poll(() => hanging).toBe(3);
    expect(await Promise.all(upTo(5).map((n) => holdConnection(() => n)))).toEqual(upTo(5));
  });
});
