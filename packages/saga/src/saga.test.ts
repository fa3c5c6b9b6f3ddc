import { command, createApp, Events } from "@vicander/application";
import { event, field, instancesOf, saga } from "@vicander/saga";
import { advanceTime, memoryStore } from "@vicander/testing";
import { expect, it, onTestFinished } from "vitest";
import { startMeters } from "../../application/src/fixtures/meters.js";
import { inSpan, startTracing } from "../../application/src/fixtures/tracing.js";

const Began = event("test.began");
const Went = event("test.went: on");
const STATE = { id: field.integer(), count: field.integer().default(0) };
const silent = { debug() {}, info() {}, warn() {}, error() {} };
const undone: number[] = [];
const undo = command("Undo", {
  description: "Undo",
  input: { n: field.integer() },
  execute: ({ n }) => void undone.push(n),
});
const bare = (options = {}) => saga("test.saga", STATE, { key: "id", uses: { undo }, maxRetries: 0, ...options });
const nothing = () => {};

function appOf(declared) {
  const app = createApp({ store: memoryStore([declared]), handlers: [declared], logger: silent });
  onTestFinished(() => app.stop());
  const publish = (...types) => {
    const execute = (_, { events }) =>
      events.publish(...types.map((type) => type.create({}, { aggregateType: "T", aggregateId: "7" })));
    return app.run(command("Publish", { description: "Publish", input: {}, uses: { events: Events }, execute }), {});
  };
  const instances = instancesOf(app, "test.saga");
  const happen = (...types) =>
    publish(...types)
      .then(() => app.drain())
      .then(() => instances.inspect("7"));
  return { app, publish, happen, instances };
}

it.each([
  [() => saga("s", STATE, { key: "count2" }), "It is not a field"],
  [() => saga("s", { id: field.uuid(), total: field.integer() }, { key: "id" }), 'Give "total" a default'],
  [() => saga("s", { id: field.string().sensitive() }, { key: "id" }), "cannot be sensitive"],
  [() => saga("s", STATE), "It is not a field"],
  [() => bare({ batch: 5 }), 'has no option "batch"'],
  [() => bare().on(undefined, nothing), "takes an event made by event()"],
  [() => bare().on(Went), "needs a function after the event"],
  [() => bare().on(Went, nothing).on(Went, nothing), "is given twice"],
  [() => bare().onLate(Went, nothing), "before it"],
  [
    () =>
      bare()
        .startOn(Went, nothing, { key: () => 1 })
        .on(Went, nothing, { key: () => 2 }),
    "already has a key",
  ],
  [() => bare().onTimeout("t"), "needs a function after the name"],
  [() => bare().onTimeout("~expiry", nothing), "Choose another name"],
  [() => bare().onTimeout("t", nothing).onTimeout("t", nothing), "is given twice"],
  [() => appOf(bare().on(Went, nothing)), "has no startOn()"],
  [
    () => createApp({ store: memoryStore([]), handlers: [bare().startOn(Began, nothing)] }),
    "which the store does not hold",
  ],
  [() => instancesOf(createApp({ store: memoryStore([bare()]) }), { name: "test.sage" }), 'Did you mean "test.saga"'],
  [() => instancesOf({}, "test.saga"), "takes the result of createApp()"],
])("refuses a mistake in a declaration (%#)", (declare, message) => {
  expect(declare).toThrow(message);
});

it.each([
  [(saga) => saga.set({ id: 1 }), 'has no option "id"'],
  [(saga) => saga.compensateWith("undoo", {}), 'Did you mean "undo"'],
  [(saga) => saga.timeout("other", { afterMs: 1 }), "has no onTimeout()"],
  [(saga) => saga.timeout("t", {}), "needs either afterMs or at"],
  [(saga) => saga.abort(" "), "needs a reason"],
  [(saga) => saga.complete().abort("twice"), "End an instance once"],
])("is stuck on a mistake in a step, and says what it is (%#)", async (step, message) => {
  const { happen } = appOf(
    bare()
      .startOn(Began, (_, saga) => step(saga))
      .onTimeout("t", nothing),
  );
  expect(await happen(Began)).toMatchObject({ status: "stuck", error: expect.stringContaining(message) });
});

it("refuses a change after its step", async () => {
  let kept: { complete(): unknown };
  await appOf(bare().startOn(Began, (_, saga) => (kept = saga))).happen(Began);
  expect(() => kept.complete()).toThrow("after its step");
});

it("runs more compensations than a chain of events may be deep, latest first", async () => {
  const ns = Array.from({ length: 50 }, (_, n) => n);
  const { happen } = appOf(
    bare().startOn(Began, (_, saga) =>
      ns.reduce((each, n) => each.compensateWith("undo", { n }), saga).abort("enough"),
    ),
  );
  undone.length = 0;
  expect(await happen(Began)).toMatchObject({ status: "aborted", state: { id: 7 }, unclaimed: 0 });
  expect(undone).toEqual(ns.reverse());
});

it("replaces a timeout of one name, lets it set itself again, and lets an operator skip one that fails", async () => {
  const hourly = (saga) => saga.timeout("t", { afterMs: 3_600_000 });
  const { app, happen, instances } = appOf(
    bare()
      .startOn(Began, (_, saga, _uses, { now }) => saga.timeout("t", { at: new Date(Date.parse(now) + 1000) }))
      .on(Began, (_, saga) => hourly(saga))
      .onTimeout("t", (saga) =>
        saga.state.count < 40 ? hourly(saga.set({ count: saga.state.count + 1 })) : Promise.reject(new Error("no")),
      ),
  );
  await happen(Began, Began);
  await advanceTime(app, 60_000);
  expect(await instances.inspect(7)).toMatchObject({ state: { count: 0 } });
  await advanceTime(app, 100 * 3_600_000);
  expect(await instances.inspect(7)).toMatchObject({
    status: "stuck",
    state: { count: 40 },
    events: [{ data: { name: "t" } }],
  });
  await instances.skip("7");
  expect(await instances.inspect(7)).toMatchObject({ status: "running", timeouts: [], events: [] });
  await expect(instances.skip("7")).rejects.toThrow("is running, and skip is for one that is stuck");
  await expect(instances.dismiss("7")).rejects.toMatchObject({ code: "wrong_saga_status" });
});

it("gives the event of a step that aborts to onLate, with the instance", async () => {
  const late = [];
  const declared = bare()
    .startOn(Began, (_, saga) => saga.abort("no"))
    .onLate(Began, (_event, _uses, { saga }) => late.push(saga));
  await appOf(declared).happen(Began, Began);
  expect(late).toMatchObject([{ key: "7", status: "aborted", reason: "no" }]);
});

it("holds at most 1,000 events for one instance, and makes a dead letter of the next", async () => {
  const { app, happen } = appOf(
    bare({ backoffMs: () => 0 })
      .startOn(Began, nothing)
      .on(Went, nothing),
  );
  const instance = await happen(...Array(1001).fill(Went));
  expect([instance.events.length, instance.history.length]).toEqual([1000, 200]);
  expect((await app.health()).handlers).toMatchObject([{ deadLetters: 1 }]);
});

it("draws itself, with names as text", () => {
  const { instances } = appOf(
    bare().startOn(Began, nothing).on(Went, nothing).onLate(Went, nothing).onTimeout("t", nothing),
  );
  expect(instances.diagram().split("\n")).toEqual(
    expect.arrayContaining([
      "stateDiagram-v2",
      "  [*] --> step: test.began",
      "  running --> step: test.went#58; on",
      "  running --> step: timeout t",
      "  aborted --> onLate: test.went#58; on",
    ]),
  );
});

it("keeps its steps, timeouts and compensations in the trace that started it", async () => {
  const { spans } = startTracing();
  const { app, publish } = appOf(
    bare()
      .startOn(Began, (_, saga) => saga.compensateWith("undo", { n: 1 }))
      .on(Went, (_, saga) => saga.timeout("t", { afterMs: 1000 }))
      .onTimeout("t", (saga) => saga.abort("late")),
  );
  await inSpan("first request", () => publish(Began));
  await inSpan("second request", () => publish(Went));
  await advanceTime(app, 2000);
  const named = (name: string) => spans().filter((span) => span.name === name);
  const [first, second] = ["first request", "second request"].map((name) => named(name)[0].spanContext().traceId);
  const inSaga = [...named("saga test.saga"), ...named("command Undo")];
  expect(inSaga.map((span) => span.spanContext().traceId)).toEqual(Array(5).fill(first));
  expect(inSaga[1].links.map(({ context }) => context.traceId)).toEqual([second]);
});

it("measures its instances, their transitions and its timers", async () => {
  const collect = startMeters();
  const { app, happen } = appOf(
    bare()
      .startOn(Began, (_, saga) => saga.timeout("t", { afterMs: 60_000 }))
      .onTimeout("t", (saga) => saga.complete()),
  );
  await app.start();
  await happen(Began);
  const running = { value: 1, attributes: { "vicander.saga.name": "test.saga", "vicander.saga.status": "running" } };
  const before = await collect();
  for (const name of ["vicander.saga.instances", "vicander.saga.transitions"])
    expect(before[name]).toContainEqual(expect.objectContaining(running));
  await advanceTime(app, 60_000);
  const after = await collect();
  expect(after["vicander.saga.duration"][0].value.sum).toBeGreaterThanOrEqual(60);
  expect(after["vicander.timer.delay"][0].value.count).toBe(1);
});
