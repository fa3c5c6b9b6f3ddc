import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DATABASES, emptyDatabase, startServer } from "./server.js";

describe.each(DATABASES)("the todo app over HTTP, on %s", (kind) => {
  let database: Awaited<ReturnType<typeof emptyDatabase>>;
  let todo: Awaited<ReturnType<typeof startServer>>;

  beforeAll(async () => {
    database = await emptyDatabase(kind);
    todo = await startServer(database.env);
  });
  afterAll(async () => {
    await todo?.[Symbol.asyncDispose]();
    await database[Symbol.asyncDispose]();
  });

  const register = () => todo.command("register_user", { name: "Tester", email: `${randomUUID()}@example.com` });
  const newList = async (name = "Home") => todo.command("create_list", { ownerId: (await register()).id, name });

  test("a completed item earns an achievement and shows in the counts, through the outbox", async () => {
    const { id: listId, ownerId } = await newList();
    await todo.command("add_item", { listId, title: "Water the plants" });
    const { items } = await todo.command("add_item", { listId, title: "Buy milk" });
    const list = await todo.command("complete_item", { listId, itemId: items[1].id });

    expect(list.items.map(({ status }) => status)).toEqual(["open", "done"]);
    await expect
      .poll(() => todo.query("achievements_of", { userId: ownerId }))
      .toMatchObject({ achievements: [{ code: "newbie" }] });
    await expect
      .poll(async () => (await todo.query("list_activity")).entries.find((entry) => entry.listId === listId))
      .toEqual({ listId, itemsAdded: 2, itemsCompleted: 1, lastActivityAt: expect.stringMatching(/Z$/) });
  });

  test("an eleventh open item gets 422 and stores nothing", async () => {
    const { id: listId, ownerId } = await newList();
    for (let n = 1; n <= 10; n++) await todo.command("add_item", { listId, title: `Item ${n}` });

    expect(await todo.post("commands/add_item", { listId, title: "One too many" })).toMatchObject({
      status: 422,
      body: { code: "validation_failed", violations: [{ code: "too_many_open_items", path: [] }] },
    });
    const [stored] = (await todo.query("lists_of_owner", { ownerId })).entries;
    expect([stored.items.length, stored.version]).toEqual([10, 11]);
    await expect
      .poll(() => todo.query("list_activity", { listIds: [listId] }))
      .toMatchObject({ entries: [{ itemsAdded: 10 }] });
  });

  test("racing additions to one list keep its limit and lose nothing", async () => {
    const { id: listId } = await newList();
    const adding = Array.from({ length: 14 }, (_, n) => todo.post("commands/add_item", { listId, title: `Item ${n}` }));
    const statuses = (await Promise.all(adding)).map(({ status }) => status).sort();

    expect(statuses).toEqual([...Array(10).fill(200), ...Array(4).fill(422)]);
    expect((await todo.query("open_items", { listId })).items).toHaveLength(10);
  });

  test("completions racing in several lists are all counted, and each tier is awarded once", async () => {
    const { id: ownerId } = await register();
    const fill = async (name: string) => {
      const { id: listId } = await todo.command("create_list", { ownerId, name });
      for (let n = 0; n < 6; n++) {
        const { items } = await todo.command("add_item", { listId, title: `Item ${n}` });
        await todo.command("complete_item", { listId, itemId: items[n].id });
      }
    };
    await Promise.all(["A", "B", "C", "D", "E"].map(fill));

    await expect
      .poll(() => todo.query("achievements_of", { userId: ownerId }))
      .toMatchObject({
        completedTasks: 30,
        achievements: [{ code: "newbie" }, { code: "beginner" }, { code: "performer" }],
      });
  });

  test("a repeated Idempotency-Key adds one item", async () => {
    const { id: listId } = await newList();
    const add = () => todo.post("commands/add_item", { listId, title: "Once" }, { "idempotency-key": listId });
    const [first, second] = await Promise.all([add(), add()]);

    expect(second).toEqual(first);
    expect((await todo.query("open_items", { listId })).items).toMatchObject([{ title: "Once" }]);
  });

  test("an email address is taken however it is typed, and onboarding then stores nothing", async () => {
    await todo.command("register_user", { name: "First", email: "taken@example.com" });
    const before = await todo.query("search_lists", { nameContains: "Getting started" });

    expect(await todo.post("commands/onboard_user", { name: "Second", email: " Taken@Example.com " })).toMatchObject({
      status: 409,
      body: { code: "already_exists" },
    });
    expect(await todo.query("search_lists", { nameContains: "Getting started" })).toEqual(before);
  });

  test("the request that it prints at start works", async () => {
    const [, path, body] = todo.output.stdout.match(/curl \S+\/api\/(\S+) .* -d '(.*)'/);
    expect(await todo.post(path, JSON.parse(body))).toMatchObject({
      status: 200,
      body: { user: { name: "Demo" }, list: { items: [{ status: "open" }] } },
    });
  });

  test("search ignores letter case, takes % and _ literally, and pages by cursor", async () => {
    const { id: ownerId } = await register();
    for (const name of ["100% Done", "100 percent", "a_b", "axb", "Ärger"])
      await todo.command("create_list", { ownerId, name });
    const names = async (nameContains: string) =>
      (await todo.query("search_lists", { ownerId, nameContains })).entries.map(({ name }) => name);

    expect([await names("0% d"), await names("A_B"), await names("äRG")]).toEqual([["100% Done"], ["a_b"], ["Ärger"]]);
    const first = await todo.query("search_lists", { ownerId, limit: 3 });
    const rest = await todo.query("search_lists", { ownerId, limit: 3, after: first.nextCursor });
    expect([...first.entries, ...rest.entries].map(({ name }) => name)).toEqual(await names(""));
    expect(rest.nextCursor).toBeNull();
  });

  test("queries also answer GET", async () => {
    const { ownerId } = await newList("Garden");
    const response = await fetch(`${todo.address}/api/queries/lists_of_owner?ownerId=${ownerId}&pageSize=5`);
    expect(await response.json()).toMatchObject({
      entries: [{ name: "Garden" }],
      page: 1,
      pageSize: 5,
      totalEntries: 1,
      totalPages: 1,
    });
  });

  test.each([
    ["malformed JSON", "/api/commands/register_user", '{"name":', 400],
    ["an unknown command", "/api/commands/launch", "{}", 404],
    ["an unknown route", "/nowhere", "{}", 404],
    ["a missing list", "/api/queries/open_items", JSON.stringify({ listId: randomUUID() }), 404],
    ["a huge body", "/api/commands/register_user", JSON.stringify({ name: "x".repeat(2 ** 21) }), 413],
    ["a missing field", "/api/commands/register_user", "{}", 422],
    ["a page of 101", "/api/queries/list_activity", '{"pageSize":101}', 422],
  ])("%s gets a problem document", async (_, path, body, status) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(todo.address + path, { method: "POST", headers, body });
    expect(response.status).toBe(status);
    expect(response.headers.get("content-type")).toContain("application/problem+json");
    expect(await response.json()).toMatchObject({ status, code: expect.any(String) });
  });

  test("it serves its health, its description and its page", async () => {
    const get = (path: string) => fetch(todo.address + path);
    expect(await (await get("/health")).json()).toMatchObject({ status: "ok" });
    expect((await (await get("/api/openapi.json")).json()).paths).toHaveProperty(["/api/commands/add_item"]);
    expect(await (await get("/")).text()).toContain("<title>Todo");
  });
});
