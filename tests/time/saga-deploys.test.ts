import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { acrossTenants, command, createApp, Events } from "@vicander/application";
import { runCli } from "@vicander/cli";
import { table } from "@vicander/postgres";
import { event, field, instancesOf, saga } from "@vicander/saga";
import { advanceTime } from "@vicander/testing";
import { available, throwawayDatabase } from "@vicander/tooling/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY } from "../fixtures/stores.js";
import { connect, databaseOf, ordinaryRole, storeOn } from "../tenants/fixtures/places.js";

const [Began, Went] = ["began", "went"].map((name) => event(`test.${name}`));
const STATE = { id: field.string() };
const nothing = () => {};
const logger = { debug() {}, info() {}, warn() {}, error() {} };

/** A node that runs one release of a saga. */
function release(db, declared, tables = [table("sagas", declared)]) {
  const app = createApp({ store: storeOn(db, tables), handlers: [declared], logger });
  onTestFinished(() => app.stop());
  const run = (uses, work, context = {}) =>
    app.run(
      command("Run", { description: "Run", input: {}, uses, execute: (_, given) => work(given) }),
      {},
      { context },
    );
  const publish = (type, aggregateId = "1", context = {}) =>
    run(
      { events: Events },
      ({ events }) => events.publish(type.create({}, { aggregateType: "T", aggregateId })),
      context,
    );
  const happen = (...given) => publish(...given).then(() => app.drain());
  return { app, run, publish, happen, instances: instancesOf(app, declared) };
}

describe.runIf(available.postgres)("a saga that changes between releases", () => {
  it.each([
    ["its next event", ({ happen }) => happen(Began)],
    ["the end of its wait", ({ app }) => advanceTime(app, 7 * DAY)],
  ])("starts an instance on a held event that has become a start, at %s", async (_, wake) => {
    const base = saga("test.saga", STATE, { key: "id" }).startOn(Began, nothing);
    const { db } = await databaseOf([table("sagas", base)]);
    await release(db, base.on(Went, nothing)).happen(Went);
    const next = release(db, base.startOn(Went, nothing));
    await wake(next);
    expect(await next.instances.inspect("1")).toMatchObject({ status: "running", events: [] });
  });

  it("loses no change to a field while two releases know it by different names", async () => {
    const counting = (name: string, other: string) =>
      saga("test.saga", { ...STATE, [name]: field.integer().default(0).renamedFrom(other) }, { key: "id" })
        .startOn(Began, nothing)
        .on(Went, (_, saga) => saga.set({ [name]: saga.state[name] + 1 }));
    const { db } = await databaseOf([table("sagas", counting("count", "total"))]);
    const [old, next] = [release(db, counting("count", "total")), release(db, counting("total", "count"))];
    await old.happen(Began);
    for (const node of [next, old, next, old]) await node.happen(Went);
    expect((await next.instances.inspect("1")).state).toEqual({ id: "1", total: 4 });
  });

  it("gains tenants and row security, and finishes what it had begun as the default tenant", async () => {
    const database = await throwawayDatabase((await ordinaryRole()).at());
    onTestFinished(() => database[Symbol.asyncDispose]());
    const db = connect("postgres.js", database.url);
    const cwd = await mkdtemp(join(tmpdir(), "vic saga "));
    onTestFinished(() => rm(cwd, { recursive: true }));
    async function migrate(tables, ...lines: string[]) {
      for (const line of [...lines, "migrate", "drift --strict", "check-data"]) {
        let output = "";
        const stdout = { write: (text) => (output += text) };
        const config = { tables, open: () => ({ db }) };
        expect(await runCli(line.split(" "), { cwd, config, stdout, stderr: stdout }), output).toBe(0);
      }
    }
    const seen = new Set();
    const undo = command("Undo", {
      description: "Undo",
      input: STATE,
      execute: ({ id }, _, { context }) => void seen.add(`undo ${id} ${context.tenant}`),
    });
    const declared = (tenant: boolean) =>
      saga("test.saga", STATE, { key: "id", tenant, uses: { undo } })
        .startOn(Began, (_, saga) => saga.compensateWith("undo", saga.state).timeout("t", { afterMs: DAY }))
        .on(
          Went,
          (_, saga, _uses, { context }) => seen.add(`went ${saga.state.id} ${context.tenant}`) && saga.complete(),
        )
        .onTimeout("t", (saga) => saga.abort("late"));

    await migrate([table("sagas", declared(false))], "gen outbox-migration", "gen migration");
    const old = release(db, declared(false));
    for (const id of ["running", "overdue", "backlog"]) await old.happen(Began, id);
    await old.happen(Went, "early");
    await old.publish(Went, "backlog");

    const scoped = declared(true);
    const tables = [table("sagas", scoped, { rowSecurity: true })];
    await migrate(tables, "gen migration --default-tenant acme");
    const { app, run, happen, instances } = release(db, scoped, tables);
    await happen(Went, "running", { tenant: "acme" });
    await happen(Began, "early", { tenant: "acme" });
    await happen(Began, "running", { tenant: "zenith" });
    await instances.abort("running", { tenant: "zenith" });
    await advanceTime(app, DAY);
    expect([...seen].sort()).toEqual([
      "undo overdue acme",
      "undo running zenith",
      "went backlog acme",
      "went early acme",
      "went running acme",
    ]);
    expect((await instances.list()).entries).toHaveLength(5);
    expect(await run({ all: acrossTenants(scoped) }, ({ all }) => all.count({ filter: { tenant: "acme" } }))).toBe(4);
    expect(await app.health()).toMatchObject({ handlers: [{ rejections: 0, deadLetters: 0 }] });
  });
});
