import { Events, event, handler } from "@vicander/model";
import { createOutbox } from "@vicander/outbox";
import { describe, expect, test } from "vitest";
import { createProject, startVic, useDatabase } from "../fixtures/harness.js";
import { openShop, silent } from "../fixtures/shop.js";
import { shopProject } from "../fixtures/shop-project.js";

const database = useDatabase();
const NO_EVENT = "019b5881-2c4e-7a31-9f0d-6b1f6c0e8a42";

async function withDeadLetters(...products: string[]) {
  const shop = await shopProject(database);
  shop.warehouse.broken = products;
  await shop.order(...products);
  await shop.deliver();
  shop.warehouse.broken = [];
  const { entries } = await shop.json("outbox", "dead-letters");
  const ids = products.map(
    (product) => entries.find((entry: { lastError: string }) => entry.lastError.includes(product)).event.id,
  );
  return { ...shop, ids };
}

test("migrate registers the handlers, and stats shows their backlog", async () => {
  const shop = await shopProject(database);
  expect((await shop.json("outbox", "stats")).handlers).toMatchObject([{ name: "Sales" }, { name: "shop.ship" }]);
  await shop.order("tea", "pot");
  const { stdout } = await shop.succeed("outbox", "stats");
  expect(stdout).toContain("2 events stored, 0 workers running.");
  expect(stdout).toContain("what is pending is orphaned");
  expect(stdout).toMatch(/^shop\.ship +2 +\d+ m?s +0 +0 +0$/m);
  await database.db.execute(
    `insert into vicander.workers (id, expires_at, knows, watchers) values (gen_random_uuid(), 'infinity', '{}', 3)`,
  );
  expect((await shop.succeed("outbox", "stats")).stdout).toContain("1 worker running, 3 watchers of live queries.");
  await database.db.execute("delete from vicander.workers");
  await shop.deliver();
  expect((await shop.succeed("outbox", "stats")).stdout).toMatch(/^shop\.ship +0 +- +0 +0 +0$/m);
});

describe("dead letters", () => {
  test("make their handler failing, and hold nothing while no event follows", async () => {
    const { stdout } = await (await withDeadLetters("tea")).succeed("outbox", "stats");
    expect(stdout).toMatch(/^shop\.ship +0 +- +0 +1 +0$/m);
    expect(stdout).toContain("shop.ship is failing: 1 dead letter, 0 retrying.");
  });

  test("are listed a page at a time", async () => {
    const shop = await withDeadLetters("tea", "pot");
    const first = await shop.succeed("outbox", "dead-letters", "--limit", "1");
    const cursor = `${/--after '?([^'\n]+)/.exec(first.stderr)?.[1]}`;
    const second = await shop.succeed("outbox", "dead-letters", "--limit", "1", "--after", cursor);
    for (const id of shop.ids) expect((first.stdout + second.stdout).split(id)).toHaveLength(2);
    expect(first.stdout).toMatch(/shop\.order_placed +shop\.ship +dead +1 +\d{4}-\S+Z +Error: Cannot ship/);
    expect((await shop.succeed("outbox", "dead-letters", "--handler", "Sales")).stdout).toBe(
      "There are no dead letters.\n",
    );
  });

  test("one is replayed by its id, as pasted, and the others stay", async () => {
    const shop = await withDeadLetters("tea", "pot");
    expect((await shop.succeed("outbox", "replay", ` ${shop.ids[0].toUpperCase()}\r`)).stdout).toContain(
      "Queued 1 dead letter.",
    );
    await shop.deliver();
    expect(shop.shipped).toEqual(["tea"]);
    expect((await shop.json("outbox", "dead-letters")).entries).toMatchObject([{ event: { id: shop.ids[1] } }]);
  });

  test("all are replayed with --all", async () => {
    const shop = await withDeadLetters("tea", "pot");
    expect(await shop.json("outbox", "replay", "--all", "--handler", "shop.ship")).toEqual({ count: 2 });
    await shop.deliver();
    expect(shop.shipped.sort()).toEqual(["pot", "tea"]);
    expect(await shop.json("outbox", "replay", "--all")).toEqual({ count: 0 });
  });

  test("discarded ones are never delivered, and show only with --all", async () => {
    const shop = await withDeadLetters("tea", "pot");
    expect((await shop.succeed("outbox", "discard", shop.ids.join(","))).stdout).toBe("Discarded 2 dead letters.\n");
    await shop.deliver();
    expect(shop.shipped).toEqual([]);
    expect((await shop.json("outbox", "dead-letters")).entries).toEqual([]);
    expect((await shop.json("outbox", "dead-letters", "--all")).entries).toMatchObject([
      { state: "discarded" },
      { state: "discarded" },
    ]);
  });

  test("a selection that is missing, doubled, malformed or unmatched fails and changes nothing", async () => {
    const shop = await withDeadLetters("tea");
    for (const [code, message, ...args] of [
      [2, "Give either the ids"],
      [2, "Give either the ids", shop.ids[0], "--all"],
      [2, "is a UUID", shop.ids[0], "42"],
      [1, "matches no unresolved dead letter", NO_EVENT],
      [1, "shop.ship", "--all", "--handler", "shop.shpi"],
    ]) {
      expect(await shop.vic("outbox", "discard", ...args)).toMatchObject({
        code,
        stderr: expect.stringContaining(message),
      });
    }
    expect((await shop.json("outbox", "dead-letters")).entries).toHaveLength(1);
    const partly = await shop.vic("outbox", "discard", shop.ids[0], NO_EVENT);
    expect(partly).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Discarded 1 dead letter. The other ids"),
    });
  });

  test("stored text cannot steer the terminal", async () => {
    const product = "\x1b]0;title\x07\x1b[2J\u009b\u202e";
    const shop = await withDeadLetters(product);
    for (const args of [["dead-letters"], ["dead-letters", "--json"], ["inspect", shop.ids[0]]]) {
      const { stdout } = await shop.succeed("outbox", ...args);
      expect(stdout).toContain("\\u001b[2J");
      expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    }
    expect((await shop.json("outbox", "dead-letters")).entries[0].lastError).toContain(product);
  });
});

test("inspect shows the payload without its secrets, and each handler's state", async () => {
  const shop = await withDeadLetters("tea");
  const { stdout } = await shop.succeed("outbox", "inspect", shop.ids[0]);
  expect(stdout).toContain('"product":"tea"');
  expect(stdout).toContain("shop.ship: dead, after 1 attempt\n  Error: Cannot ship tea");
  expect(stdout + JSON.stringify(await shop.json("outbox", "inspect", shop.ids[0]))).not.toContain("4111");
  expect(await shop.vic("outbox", "inspect", NO_EVENT)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no event"),
  });
});

test("inspect shows the chain, and when a failed delivery is next tried", async () => {
  const [Rang, Opened] = [event("rang"), event("opened")];
  const source = { aggregateType: "Door", aggregateId: "front" };
  const [rang, opened] = [Rang.create({}, source), Opened.create({}, source)];
  const handlers = [
    handler("open", {
      on: [Rang],
      mode: "retryable",
      uses: { events: Events },
      handle: (_, { events }) => events.publish(opened),
    }),
    handler("greet", {
      on: [Opened],
      mode: "retryable",
      backoffMs: () => 3_600_000,
      handle: () => Promise.reject(new Error("Nobody")),
    }),
  ];
  const open = () => ({ db: database.db, outbox: createOutbox({ db: database.db, handlers, logger: silent }) });
  const project = await createProject(database);
  project.config.open = open;
  await project.succeed("gen", "outbox-migration");
  await project.succeed("migrate");
  await using outbox = open().outbox;
  await database.db.transaction((tx) => outbox.publish(tx, [rang]));
  await outbox.drain();
  expect((await project.succeed("outbox", "inspect", rang.id)).stdout).toContain(
    `Led to opened ${opened.id}\n\nopen: handled`,
  );
  expect((await project.succeed("outbox", "inspect", opened.id)).stdout).toContain(
    `Caused by rang ${rang.id}\n\ngreet: retrying, after 1 attempt\n  Next attempt at 2`,
  );
});

test("rejections are listed and replayed apart from dead letters", async () => {
  const shop = await shopProject(database);
  shop.warehouse.soldOut = ["tea"];
  await shop.order("tea");
  await shop.deliver();
  shop.warehouse.soldOut = [];
  expect((await shop.succeed("outbox", "dead-letters", "--rejections")).stdout).toContain("sold_out");
  expect(await shop.json("outbox", "replay", "--all")).toEqual({ count: 0 });
  expect(await shop.json("outbox", "replay", "--all", "--rejections")).toEqual({ count: 1 });
  await shop.deliver();
  expect(shop.shipped).toEqual(["tea"]);
});

describe("prune", () => {
  test("deletes old finished events, and nothing unfinished", async () => {
    const shop = await withDeadLetters("tea");
    await shop.order("pot");
    await shop.deliver();
    await shop.order("cup");
    for (const age of ["30d", " 2 Weeks ", "1.5h", "10 mins"]) {
      expect(await shop.json("outbox", "prune", "--older-than", age)).toEqual({ count: 0 });
    }
    expect((await shop.succeed("outbox", "prune", "--older-than", "0s")).stdout).toBe("Pruned 1 event.\n");
    expect((await shop.json("outbox", "stats")).events).toBe(2);
  });

  test("fails if it is stopped early", async () => {
    const { cwd, config } = await shopProject(database);
    const { ended } = startVic(["outbox", "prune", "--older-than", "1d"], { cwd, config, signal: AbortSignal.abort() });
    expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining("run it again for the rest") });
  });

  test("has no default age, and guesses no unit", async () => {
    const shop = await shopProject(database);
    expect(await shop.vic("outbox", "prune")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--older-than"),
    });
    for (const age of ["30", "6m", "500ms", "-1d", "1,5d", "999999d", ""]) {
      expect(await shop.vic("outbox", "prune", `--older-than=${age}`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("such as 30d"),
      });
    }
  });
});

test("pause and resume a handler, which stats and health show", async () => {
  const shop = await shopProject(database);
  await shop.order("tea");
  const said = async (verb: string) => (await shop.succeed("outbox", verb, "shop.ship")).stdout;
  expect([await said("pause"), await said("pause")]).toEqual([
    "shop.ship is paused. Its events wait until you resume it.\n",
    "shop.ship was already paused.\n",
  ]);
  await shop.succeed("worker", "--once");
  expect((await shop.succeed("outbox", "stats")).stdout).toMatch(/shop\.ship +1 [\s\S]*shop\.ship is paused/);
  expect((await shop.vic("health")).stdout).toContain('"shop.ship" has been paused');
  expect([await said("resume"), await said("resume")]).toEqual([
    "shop.ship is resumed.\n",
    "shop.ship was not paused.\n",
  ]);
  expect((await shop.succeed("outbox", "stats")).stdout).not.toContain("paused");
});

test("retire drops the work of a handler that is gone", async () => {
  const shop = await shopProject(database);
  await shop.order("tea");
  shop.config.open = () => openShop(database.db, shop.warehouse, "shop.dispatch");
  expect((await shop.succeed("outbox", "stats")).stdout).toContain(
    "No running node takes shop.order_placed for shop.ship",
  );
  const types = ["--type", "shop.order_paid", "--type", "shop.order_placed"];
  expect((await shop.vic("outbox", "retire", ...types, "shop.ship")).stderr).toContain('to "shop.order_paid"');
  expect((await shop.succeed("outbox", "retire", "shop.ship")).stdout).toBe("Dropped 1 delivery.\n");
  expect((await shop.succeed("outbox", "stats")).stdout).not.toContain("shop.ship");
});

test("before the framework's tables exist, every command names the ones to run", async () => {
  const shop = await shopProject(database);
  await database.rows("drop schema vicander cascade");
  for (const command of [
    "outbox stats",
    "outbox dead-letters",
    "outbox replay --all",
    "worker",
    "projection list",
    "migrate",
  ]) {
    expect(await shop.vic(...command.split(" ")), command).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("`vic gen outbox-migration`, then `vic migrate`"),
    });
  }
});
