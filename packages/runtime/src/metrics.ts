import { type BatchObservableCallback, createNoopMeter, type Meter, metrics } from "@opentelemetry/api";
import type { DeliveryEngine, Host } from "@vicander/core/internal";

// The SDK's default buckets suit milliseconds, and the conventions ask for seconds.
const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];
const SAGA_BUCKETS = [0.1, 1, 10, 60, 300, 900, 3600, 21_600, 86_400, 604_800, 2_592_000];
const COUNTING_MS = 10_000;

function createInstruments(meter: Meter) {
  const seconds = (name: string, description: string) =>
    meter.createHistogram(name, { description, unit: "s", advice: { explicitBucketBoundaries: BUCKETS } });
  const counter = (name: string, description: string) => meter.createCounter(name, { description });
  return {
    useCaseDuration: seconds("vicander.use_case.duration", "How long a command or query ran"),
    retries: counter("vicander.command.retries", "Commands run again after a conflict"),
    conflicts: counter("vicander.conflicts", "Saves and deletes that lost to another writer"),
    deliveries: counter("vicander.deliveries", "Events given to a handler"),
    deliveryDuration: seconds("messaging.process.duration", "How long a handler took over an event or a batch"),
    deliveryDelay: seconds("vicander.delivery.delay", "The age of an event when it was handled"),
    deadLetters: counter("vicander.dead_letters", "Events that a handler gave up on"),
    timerDelay: seconds("vicander.timer.delay", "How long after its time a timer or a tick became an event"),
    sagaTransitions: counter("vicander.saga.transitions", "Instances of a saga that took on a status"),
    sagaDuration: meter.createHistogram("vicander.saga.duration", {
      description: "How long an instance of a saga took to end",
      unit: "s",
      advice: { explicitBucketBoundaries: SAGA_BUCKETS },
    }),
    received: counter("vicander.inbox.messages", "Messages that an inbox has dealt with"),
    watchers: meter.createUpDownCounter("vicander.live.watchers", { description: "Clients that watch a live query" }),
    refusedWatchers: counter("vicander.live.refusals", "Watchers refused at the limit"),
    rebuildDuration: seconds("vicander.rebuild.duration", "How long a projection's rebuild ran"),
  };
}

type Instruments = ReturnType<typeof createInstruments>;

export function measureAppEvents(telemetry: Host["telemetry"]): void {
  // Unlike a tracer, a meter taken before the SDK starts stays deaf, so ask again until there is a real one.
  let instruments: Instruments | undefined;
  const live = (): Instruments | undefined => {
    if (instruments) return instruments;
    const meter = metrics.getMeter("vicander");
    if (meter !== createNoopMeter()) instruments = createInstruments(meter);
    return instruments;
  };

  telemetry.on("useCase", ({ kind, name, outcome, durationMs }) =>
    live()?.useCaseDuration.record(durationMs / 1000, {
      "vicander.use_case.kind": kind,
      "vicander.use_case.name": name,
      "vicander.outcome": outcome,
    }),
  );
  telemetry.on("retry", ({ command }) => live()?.retries.add(1, { "vicander.use_case.name": command }));
  telemetry.on("conflict", ({ aggregateType }) =>
    live()?.conflicts.add(1, { "vicander.aggregate.type": aggregateType }),
  );
  telemetry.on("delivery", ({ handler, events, outcome, durationMs, delayMs }) => {
    const recording = live();
    if (!recording) return;
    const attributes = { ...ofHandler(handler), "vicander.outcome": outcome };
    recording.deliveries.add(events.length, attributes);
    recording.deliveryDuration.record(durationMs / 1000, { ...attributes, "messaging.operation.name": "process" });
    recording.deliveryDelay.record(Math.max(0, delayMs) / 1000, attributes);
  });
  telemetry.on("deadLetter", ({ handler }) => live()?.deadLetters.add(1, ofHandler(handler)));
  telemetry.on("fired", ({ events }) => {
    for (const { type, lateMs } of events)
      live()?.timerDelay.record(lateMs / 1000, { "messaging.destination.name": type });
  });
  telemetry.on("saga", ({ saga, status, ageMs }) => {
    const attributes = { "vicander.saga.name": saga, "vicander.saga.status": status };
    live()?.sagaTransitions.add(1, attributes);
    if (status === "completed" || status === "aborted") live()?.sagaDuration.record(ageMs / 1000, attributes);
  });
  telemetry.on("received", ({ inbox, outcome, reason }) =>
    live()?.received.add(1, {
      ...ofHandler(inbox),
      "vicander.outcome": outcome,
      ...(reason && { "error.type": reason }),
    }),
  );
  telemetry.on("watcher", ({ query, change }) => {
    const instrument = change === "refused" ? live()?.refusedWatchers : live()?.watchers;
    instrument?.add(change === "closed" ? -1 : 1, { "vicander.use_case.name": query });
  });
  telemetry.on("rebuild", ({ projection, outcome, durationMs }) =>
    live()?.rebuildDuration.record(durationMs / 1000, { ...ofHandler(projection), "vicander.outcome": outcome }),
  );
}

function ofHandler(name: string): Record<string, string> {
  return { "messaging.system": "vicander", "messaging.consumer.group.name": name };
}

export function observeBacklog(delivery: Pick<DeliveryEngine, "status" | "timers">): () => void {
  const meter = metrics.getMeter("vicander");
  const gauge = (name: string, description: string, unit = "") =>
    meter.createObservableGauge(name, { description, unit });
  const size = gauge("vicander.backlog.size", "Events that a handler has yet to handle");
  const age = gauge("vicander.backlog.age", "The age of the oldest of those", "s");
  const deadLetters = gauge("vicander.backlog.dead_letters", "Dead letters that wait for a decision");
  const lag = gauge("vicander.projection.lag", "How far a projection trails its events", "s");
  const paused = gauge("vicander.backlog.paused", "1 while a handler is paused, and otherwise 0");
  const cutOff = gauge(
    "vicander.broker.unavailable",
    "1 while a relay or an inbox cannot use its broker, and otherwise 0",
  );
  const overdue = gauge("vicander.timer.overdue", "How long the most overdue timer or tick has been due", "s");
  const gauges = [size, age, deadLetters, lag, paused, cutOff, overdue];

  const observe: BatchObservableCallback = async (result) => {
    result.observe(overdue, (await delivery.timers.overdue()).longestMs / 1000);
    for (const status of await delivery.status()) {
      const attributes = ofHandler(status.name);
      const seconds = (status.oldestPendingAgeMs ?? 0) / 1000;
      result.observe(size, status.pending, attributes);
      result.observe(age, seconds, attributes);
      result.observe(deadLetters, status.deadLetters, attributes);
      result.observe(paused, Number(status.paused), attributes);
      result.observe(cutOff, status.cutOff ? 1 : 0, attributes);
      if (status.kind === "projection") result.observe(lag, seconds, attributes);
    }
  };
  meter.addBatchObservableCallback(observe, gauges);
  return () => meter.removeBatchObservableCallback(observe, gauges);
}

/** Counts the sagas' instances each time an SDK collects metrics. Returns how to stop. */
export function observeSagas(sagas: Host["sagas"]): () => void {
  const meter = metrics.getMeter("vicander");
  const gauge = (name: string, description: string) => meter.createObservableGauge(name, { description });
  const instances = gauge("vicander.saga.instances", "Instances of a saga that have yet to end");
  const unclaimed = gauge("vicander.saga.unclaimed", "Instances that hold events for an operator to decide on");

  const observe: BatchObservableCallback = async (result) => {
    for (const saga of sagas) {
      const stats = await saga.stats({ signal: AbortSignal.timeout(COUNTING_MS) });
      const attributes = { "vicander.saga.name": saga.name };
      result.observe(unclaimed, stats.unclaimed, attributes);
      for (const status of ["waiting", "running", "compensating", "stuck"] as const) {
        result.observe(instances, stats[status], { ...attributes, "vicander.saga.status": status });
      }
    }
  };
  meter.addBatchObservableCallback(observe, [instances, unclaimed]);
  return () => meter.removeBatchObservableCallback(observe, [instances, unclaimed]);
}
