import { once } from "node:events";
import { createServer } from "node:net";
import { waitFor } from "@vicander/tooling/test";
import { describe, expect, test } from "vitest";
import { DATABASES, emptyDatabase, spawnServer, startServer } from "./server.js";

describe.each(DATABASES)("the todo app's process, on %s", { timeout: 180_000 }, (kind) => {
  test("after kill -9, everything acknowledged is there and its events are delivered once", async () => {
    await using database = await emptyDatabase(kind);
    await using killed = await startServer(database.env);
    const { id: ownerId } = await killed.command("register_user", { name: "Tester", email: "tester@example.com" });
    const completed: string[] = [];
    const workUntilKilled = async (name: string) => {
      const { id: listId } = await killed.command("create_list", { ownerId, name });
      for (;;) {
        const { items } = await killed.command("add_item", { listId, title: "Work" });
        await killed.command("complete_item", { listId, itemId: items.at(-1).id });
        completed.push(items.at(-1).id);
      }
    };
    const working = Promise.allSettled(["A", "B", "C", "D"].map(workUntilKilled));
    await waitFor("a dozen completed items", () => completed.length >= 12);
    await killed.stop("SIGKILL");
    await working;

    await using todo = await startServer(database.env);
    const { entries: lists } = await todo.query("lists_of_owner", { ownerId });
    const doneIn = (list) => list.items.filter(({ status }) => status === "done").map(({ id }) => id);
    const done = lists.flatMap(doneIn);
    expect(done).toEqual(expect.arrayContaining(completed));
    await expect
      .poll(() => todo.query("achievements_of", { userId: ownerId }), { timeout: 90_000 })
      .toMatchObject({ completedTasks: done.length });
    for (const list of lists) {
      await expect
        .poll(() => todo.query("list_activity", { listIds: [list.id] }), { timeout: 90_000 })
        .toMatchObject({ entries: [{ itemsAdded: list.items.length, itemsCompleted: doneIn(list).length }] });
    }

    if (kind === "PGlite") {
      const second = spawnServer(database.env);
      expect(await second.exited).toBe(1);
      expect(second.output.stderr).toContain(database.env.TODO_DATA_DIR);
      expect((await todo.query("lists_of_owner", { ownerId })).entries).toEqual(lists);
    }
    expect(await todo.stop("SIGTERM")).toBe(0);
    expect(todo.output.stderr).not.toContain("The todo app stopped");
  });
});

describe("bad settings", () => {
  test.each([
    [{ PORT: "eighty" }, /PORT is "eighty"\. Set it to a number/],
    [{ DATABASE_URL: "mysql://localhost/todo" }, /DATABASE_URL must look like postgres:/],
    [{ TODO_NATS_URL: "not an address" }, /TODO_NATS_URL must look like/],
    [{ TODO_WEBHOOK_URL: "localhost:9/hook" }, /TODO_WEBHOOK_URL must look like/],
    [{ TODO_WEBHOOK_URL: "http://127.0.0.1/hook" }, /needs TODO_WEBHOOK_SECRET/],
  ])("%o is explained", async (env, message) => {
    const { exited, output } = spawnServer(env);
    expect(await exited).toBe(1);
    expect(output.stderr).toMatch(message);
  });

  test("a port in use is explained", async () => {
    await using database = await emptyDatabase(DATABASES[0]);
    await using occupant = createServer().listen(0, "127.0.0.1");
    await once(occupant, "listening");
    const { exited, output } = spawnServer({ ...database.env, PORT: String(occupant.address().port) });
    expect(await exited).toBe(1);
    expect(output.stderr).toMatch(/EADDRINUSE.*Set PORT/);
  });
});
