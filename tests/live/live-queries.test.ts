import { createClient } from "@vicander/client";
import { createDashboard } from "@vicander/dashboard";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { EVERY_STORE, gate, SERVERS, useStore } from "../fixtures/stores.js";
import { AddNote, acme, boardApi, Counts, NewBoard, NoteAdded, Notes, serve, stored } from "./fixtures/board.js";

function useBoards(kind: string) {
  const store = useStore(kind, stored);
  const nodeOf =
    (make) =>
    async (options = {}, wiring = {}) => {
      const node = await make([Counts], wiring);
      const { app } = node;
      const api = boardApi(app, options);
      onTestFinished(() => api.close());
      const runs = [];
      const watchers = [];
      app.on("useCase", ({ kind, name }) => kind === "query" && runs.push(name));
      app.on("watcher", ({ change }) => watchers.push(change));
      const ask = (name, boardId, headers = {}) =>
        api.fetch(
          new Request(`http://localhost/api/queries/${name}?boardId=${boardId}`, {
            headers: { accept: "text/event-stream", ...headers },
          }),
        );
      /** Reads only when asked to. */
      async function watch(...given) {
        const reader = (await ask(...given)).body.getReader();
        const next = async () => Buffer.from((await reader.read()).value ?? "end").toString();
        return { next, data: async () => JSON.parse((await next()).replace(/.*data: /s, "")), reader };
      }
      const newBoard = async (as = acme) => (await app.run(NewBoard, {}, as)).id;
      const add = (boardId, text, as = acme) => app.run(AddNote, { boardId, text }, as);
      return { ...node, api, runs, watchers, ask, watch, newBoard, add };
    };
  return { open: nodeOf(store.open), join: nodeOf(store.join) };
}

describe.each(EVERY_STORE)("a live query on %s", (kind) => {
  const { open } = useBoards(kind);

  it("sends the result, and again after each commit that changes it", async () => {
    const { watch, newBoard, add } = await open();
    const id = await newBoard();
    const { next } = await watch("notes", id);
    expect(await next()).toBe('data: {"notes":[]}\n\n');
    await add(id, "a\n\nb");
    expect(await next()).toBe('data: {"notes":["a\\n\\nb"]}\n\n');
  });

  it("runs again once a projection that it reads has applied the event", async () => {
    const { app, watch, newBoard, add, runs } = await open();
    const id = await newBoard();
    const { data } = await watch("count", id);
    expect(await data()).toBe(0);
    const changed = data();
    await add(id, "a");
    await expect.poll(() => runs.length).toBeGreaterThan(1);
    await app.drain();
    expect(await changed).toBe(1);
  });

  it("runs again once a projection has applied an event from before the watcher came", async () => {
    const { app, watch, newBoard, add } = await open();
    const id = await newBoard();
    await add(id, "a");
    const { data } = await watch("count", id);
    expect(await data()).toBe(0);
    await app.drain();
    expect(await data()).toBe(1);
  });

  it("gives a slow reader only the newest result, for one run", async () => {
    const { watch, newBoard, add, runs } = await open();
    const id = await newBoard();
    const { data } = await watch("notes", id);
    await data();
    for (let note = 0; note < 30; note++) await add(id, "a");
    expect((await data()).notes).toHaveLength(30);
    expect(runs).toHaveLength(2);
  });
});

describe("a watcher", () => {
  const { open } = useBoards("memory");

  it("is judged by when only for events of its own tenant", async () => {
    const asked = [];
    const when = ({ data }) => asked.push(data.text) > 0;
    const { watch, newBoard, add } = await open({ queries: [{ use: Notes, live: { on: [NoteAdded], when } }] });
    const globex = { context: { tenant: "globex" } };
    const id = await newBoard();
    await watch("notes", id);
    await add(await newBoard(globex), "theirs", globex);
    await add(id, "mine");
    expect(asked).toEqual(["mine"]);
  });

  it("does not run for an event that when turns down", async () => {
    const { watch, newBoard, add, runs } = await open();
    const [mine, other] = [await newBoard(), await newBoard()];
    const [notes, witness] = [await watch("notes", mine), await watch("notes", other)];
    const pending = notes.data().then(notes.data);
    await witness.data();
    await add(other, "a").then(witness.data);
    await add(other, "b").then(witness.data);
    expect(runs).toHaveLength(4);
    await add(mine, "c");
    expect(await pending).toEqual({ notes: ["c"] });
  });

  it("is not left behind by a when that throws", async () => {
    const when = () => JSON.parse("{");
    const { watch, newBoard, add, logs } = await open({ queries: [{ use: Notes, live: { on: [NoteAdded], when } }] });
    const id = await newBoard();
    const { data } = await watch("notes", id);
    await data().then(() => add(id, "a"));
    expect([await data(), logs]).toEqual([{ notes: ["a"] }, ["a live query could not judge an event"]]);
  });

  it.each([
    ["credentials", 401, (ended) => ({ authenticate: () => (ended() ? undefined : acme.context) })],
    ["challenge", 401, (ended) => ({ authenticate: () => (ended() ? new Response("Who?") : acme.context) })],
    ["access", 403, (ended) => ({ authorize: () => !ended() })],
  ])("is cut off with no event when its %s change", async (_, status, optionsOf) => {
    let ended = false;
    const { watch, newBoard, watchers } = await open({ live: { recheckMs: 200 }, ...optionsOf(() => ended) });
    const { next, data } = await watch("notes", await newBoard());
    await data();
    ended = true;
    expect(await next()).toMatch(new RegExp(`^event: problem\ndata: .*"status":${status}`));
    expect([await next(), watchers]).toEqual(["end", ["opened", "closed"]]);
  });

  it("gets a status if the first run fails, and JSON if it also accepts that", async () => {
    const { ask, newBoard, watchers } = await open();
    expect((await ask("notes", crypto.randomUUID())).status).toBe(404);
    const plain = await ask("notes", await newBoard(), { accept: "application/json, text/event-stream" });
    expect([await plain.json(), watchers]).toEqual([{ notes: [] }, ["opened", "closed"]]);
  });

  it("is refused past the limit, which health shows, until another leaves", async () => {
    const { ask, watch, newBoard, findings } = await open({ live: { maxWatchers: 1 } });
    const id = await newBoard();
    const { reader } = await watch("notes", id);
    const refused = await ask("count", id);
    expect([refused.status, (await refused.json()).code]).toEqual([503, "too_many_watchers"]);
    expect(await findings()).toEqual(["too_many_watchers"]);
    await reader.cancel();
    expect((await ask("count", id)).status).toBe(200);
  });

  it("loses its place if it reads nothing", async () => {
    const { ask, newBoard, watchers } = await open({ live: { recheckMs: 50 } });
    await ask("notes", await newBoard());
    await expect.poll(() => watchers).toEqual(["opened", "closed"]);
  });

  it("ends with close(), after which none is let in", async () => {
    const { api, ask, watch, newBoard } = await open();
    const id = await newBoard();
    const { next } = await watch("notes", id);
    const pending = next().then(next);
    api.close();
    expect([await pending, (await ask("notes", id)).status]).toEqual(["end", 503]);
  });

  it("waits its turn when many are touched at once", async () => {
    const held = gate();
    let [holding, waiting] = [false, 0];
    const authorize = () => !holding || (++waiting > 0 && held.pass().then(() => true));
    const { watch, newBoard, add } = await open({ authorize });
    const id = await newBoard();
    const all = await Promise.all(Array.from({ length: 20 }, () => watch("notes", id)));
    const results = Promise.all(all.map(({ data }) => data().then(data)));
    holding = true;
    await add(id, "a");
    await expect.poll(() => waiting).toBe(4);
    held.open();
    expect(await results).toEqual(all.map(() => ({ notes: ["a"] })));
  });

  it("gives up its turn when it leaves, though its authenticate never answers", async () => {
    let [hanging, hung] = [false, 0];
    const authenticate = () => (hanging && ++hung <= 5 ? new Promise(() => {}) : acme.context);
    const { api, watch, newBoard, add } = await open({ authenticate });
    const id = await newBoard();
    const all = await Promise.all(Array.from({ length: 6 }, () => watch("notes", id)));
    const results = all.map(({ next }) => next().then(next));
    hanging = true;
    await add(id, "a");
    await expect.poll(() => hung).toBe(4);
    for (const { reader } of all.slice(0, 4)) await reader.cancel();
    expect(await results[5]).toBe('data: {"notes":["a"]}\n\n');
    api.close();
    expect(await results[4]).toBe("end");
  });

  it.each([
    [{ live: { recheckMs: 0 } }, /in live.*recheckMs/],
    [{ queries: [{ use: Notes, live: { on: [] } }] }, /in live.*one or more events/],
    [{ commands: [{ use: AddNote, live: { on: [NoteAdded] } }] }, /live/],
  ])("cannot be set up with %j", async (options, message) => {
    await expect(open(options)).rejects.toThrow(message);
  });
});

describe.each(SERVERS.flatMap((kind) => [kind, "node-postgres"]))("across nodes, on %s", (kind) => {
  const { open, join } = useBoards(kind);
  const backends = (db, where) =>
    db.$count(sql`pg_stat_activity`, sql`datname = current_database() and pid <> pg_backend_pid() and ${where}`);
  const isListening = sql`query = 'listen "vicander_commits"'`;

  async function twoNodes(options = {}, wiring = {}) {
    const writer = await open({}, wiring);
    const reader = await join(options, wiring);
    const id = await writer.newBoard();
    const notes = await reader.watch("notes", id);
    await notes.data();
    return { writer, reader, id, notes };
  }

  it("shows another node's writes and projections, and holds no connection but the one that listens", async () => {
    const { writer, reader, id, notes } = await twoNodes();
    await writer.app.start();
    const counts = await Promise.all(Array.from({ length: 30 }, () => reader.watch("count", id)));
    await Promise.all(counts.map(({ data }) => data()));
    for (const count of [1, 2, 3]) {
      await writer.add(id, "a");
      expect((await notes.data()).notes).toHaveLength(count);
      expect(await Promise.all(counts.map(({ data }) => data()))).toEqual(counts.map(() => count));
    }
    await expect.poll(() => backends(writer.db, sql`state <> 'idle'`)).toBe(0);
    reader.api.close();
    await expect.poll(() => backends(writer.db, isListening)).toBe(0);
  });

  it("catches up on what committed while it could not listen", async () => {
    const { writer, id, notes } = await twoNodes();
    await expect.poll(() => backends(writer.db, isListening)).toBe(1);
    await writer.add(id, "a").then(notes.data);
    await writer.db.execute(
      sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and ${isListening}`,
    );
    await writer.add(id, "b");
    expect(await notes.data()).toEqual({ notes: ["a", "b"] });
  });

  it("hears an event published by SQL, and one from the caller's own transaction", async () => {
    const { writer, id, notes } = await twoNodes();
    await expect.poll(() => backends(writer.db, isListening)).toBe(1);
    await writer.db.transaction((tx) => writer.app.within(tx).run(AddNote, { boardId: id, text: "a" }, acme));
    expect(await notes.data()).toEqual({ notes: ["a"] });
    await writer.db.execute(sql`with changed as (update boards set notes = '{b}' returning id)
      select vicander.publish(${NoteAdded.type}, 'Board', id::text, '{"text": "b"}', '{"tenant": "acme"}') from changed`);
    expect(await notes.data()).toEqual({ notes: ["b"] });
  });

  it("shows an operator how many watch, on whichever node", async () => {
    const { writer, reader, notes } = await twoNodes({}, { outbox: { leaseMs: 1000 } });
    await reader.app.start();
    const dashboard = createDashboard(writer.outbox, { authorize: () => true });
    const overview = await dashboard.fetch(new Request("http://localhost/"));
    expect(await overview.text()).toContain("delivering, with 1 live watcher<");
    expect(await writer.outbox.stats({ tenant: "acme" })).not.toHaveProperty("watchers");
    await notes.reader.cancel();
    await expect.poll(() => writer.outbox.stats()).not.toHaveProperty("watchers");
  });

  it("polls where notifications are off", async () => {
    const options = { live: { pollMs: 50, recheckMs: 3_600_000 } };
    const { writer, id, notes } = await twoNodes(options, { outbox: { notifications: false } });
    await writer.add(id, "a");
    expect([await notes.data(), await backends(writer.db, isListening)]).toEqual([{ notes: ["a"] }, 0]);
  });

  it("lets a client go on from one node to another", async () => {
    const { writer, reader, id } = await twoNodes();
    let current = reader;
    const { origin } = await serve((request) => current.api.fetch(request));
    const connection = [];
    const client = createClient({ baseUrl: `${origin}/api` });
    const results = client.watch.notes({ boardId: id }, { onConnection: (up) => connection.push(up) });
    expect((await results.next()).value).toEqual({ notes: [] });
    current = writer;
    reader.api.close();
    await writer.add(id, "a");
    expect([(await results.next()).value, connection]).toEqual([{ notes: ["a"] }, [false, true]]);
    await results.return();
    await expect.poll(() => writer.watchers).toEqual(["opened", "closed"]);
  });
});
