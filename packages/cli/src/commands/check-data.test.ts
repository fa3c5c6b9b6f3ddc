import { aggregate, event, field, on, repository, specification, valueObject } from "@vicander/model";
import { table } from "@vicander/postgres";
import { driverOf } from "@vicander/postgres/internal";
import * as v from "valibot";
import { expect, it, onTestFinished, vi } from "vitest";
import { createProject, useDatabase } from "../fixtures/harness.js";
import { shopProject } from "../fixtures/shop-project.js";

const database = useDatabase();

const notSecret = specification({
  code: "reused",
  message: "is not allowed",
  test: (pin: string) => pin !== "secret-reused" && (pin !== "secret-throws" || JSON.parse(pin)),
});
class Card extends valueObject("Card", { pin: field.string().check(v.startsWith("secret")).sensitive() }) {
  override invariants() {
    return [on("pin", notSecret)];
  }
}
const fields = { day: field.date(), state: field.enum(["open"]).default("open"), card: field.one(Card).nullable() };
class Till extends aggregate("Till", { ...fields, note: field.string().default("") }, { identity: ["day"] }) {}

async function tillProject(count: number) {
  const project = await createProject(database);
  await project.evolve([table("tills", repository(Till))]);
  await database.rows(`insert into tills (day) select date '2000-01-01' + n from generate_series(0, ${count - 1}) n`);
  const check = async (...flags: string[]) => {
    const result = await project.vic("check-data", "--json", ...flags);
    return { ...result, ...JSON.parse(result.stdout) };
  };
  return { ...project, check };
}

it("reads every page, with progress, and lists each row that does not fit", async () => {
  const project = await tillProject(1200);
  expect(await project.succeed("check-data")).toMatchObject({
    stdout: expect.stringMatching(/tills +1200 +0\nEverything fits/),
    stderr: expect.stringContaining("100% 1,200/1,200 tills"),
  });
  await database.rows(`update tills set state = 'gone' where day in ('2000-01-01', '2000-01-02')`);
  await database.rows(`update tills set card = '{"pin": ["secret"]}' where day = '2003-04-14'`);
  const { code, tables, findings, stdout } = await project.check();
  expect({ code, tables }).toEqual({ code: 1, tables: [{ name: "tills", read: 1200, failed: 3 }] });
  expect(findings).toEqual([
    { in: "tills", id: "2000-01-01", field: "state", code: "unreadable", problem: "must be one of: open" },
    { in: "tills", id: "2000-01-02", field: "state", code: "unreadable", problem: "must be one of: open" },
    { in: "tills", id: "2003-04-14", field: "card.pin", code: "unreadable", problem: "must be a string" },
  ]);
  expect(stdout).not.toContain("secret");
  expect((await project.vic("check-data", "--limit", "1")).stdout).toContain(
    "tills 2000-01-01: state: must be one of: open\nAnd 2 more findings.",
  );
});

it("runs checks and invariants with --rules alone, and prints no sensitive value", async () => {
  const project = await tillProject(4);
  for (const [day, pin] of ["hidden", "secret-reused", "secret-throws"].entries()) {
    await database.rows(`update tills set card = '{"pin": "${pin}"}' where day = date '2000-01-01' + ${day}`);
  }
  expect((await project.check()).code).toBe(0);
  const { code, findings, stdout, stderr } = await project.check("--rules");
  expect(code).toBe(1);
  expect(findings).toMatchObject([
    { id: "2000-01-01", field: "card.pin", code: "invalid_value" },
    { id: "2000-01-02", field: "card.pin", code: "reused" },
    { id: "2000-01-03", code: "rule_threw" },
  ]);
  expect(stdout + stderr).not.toMatch(/hidden|secret-/);
});

it("holds few large rows at once, however well they compress", async () => {
  const project = await tillProject(12);
  await database.rows("update tills set note = repeat('x', 1500000)");
  const query = vi.spyOn(driverOf(database.db).direct, "query");
  onTestFinished(() => query.mockRestore());
  expect((await project.check()).tables).toMatchObject([{ read: 12, failed: 0 }]);
  const largest = Math.max(...query.mock.settledResults.map(({ value }) => JSON.stringify(value).length));
  expect(largest).toBeGreaterThan(1_500_000);
  expect(largest).toBeLessThan(4_300_000);
});

it("reads projections and events, and says which types it could not check", async () => {
  const project = await shopProject(database);
  await project.order("a", "b", "c", "d", "e");
  await project.deliver();
  expect((await project.json("check-data")).tables).toEqual(
    ["orders", "sales", "vicander.domain_events"].map((name) => ({ name, read: 5, failed: 0 })),
  );
  project.config.events = [
    event("shop.listed", {}, { version: 2, upcast: { 1: ({ card }) => JSON.parse(`x${card}`) } }),
  ];
  const changes = {
    a: `payload = '{"product": "a", "card": 4111}'`,
    b: "version = 2",
    c: "type = 'shop.listed'",
    d: "type = 'shop.gone'",
  };
  for (const [product, change] of Object.entries(changes)) {
    await database.rows(`update vicander.domain_events set ${change} where payload ->> 'product' = '${product}'`);
  }
  const { code, stdout } = await project.vic("check-data");
  expect(code).toBe(1);
  expect(stdout.replace(/ [0-9a-f-]{36}/g, "").split("\n")).toEqual(
    expect.arrayContaining([
      "shop.order_placed: card: must be a string",
      "shop.order_placed: is of version 2, and this code knows versions up to 1",
      "shop.listed: an upcaster threw SyntaxError on version 1",
      expect.stringContaining("Not checked: 1 event of the type shop.gone"),
    ]),
  );
});
