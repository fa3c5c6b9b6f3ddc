import { type BatchObservableCallback, createNoopMeter, type Meter, metrics } from "@opentelemetry/api";
import type { HandlerStatus } from "@vicander/core";
import type { Host } from "@vicander/core/internal";

// The SDK's default buckets suit milliseconds, and the conventions ask for seconds.
const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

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
  telemetry.on("rebuild", ({ projection, outcome, durationMs }) =>
    live()?.rebuildDuration.record(durationMs / 1000, { ...ofHandler(projection), "vicander.outcome": outcome }),
  );
}

function ofHandler(name: string): Record<string, string> {
  return { "messaging.system": "vicander", "messaging.consumer.group.name": name };
}

export function observeBacklog(read: () => Promise<readonly HandlerStatus[]>): () => void {
  const meter = metrics.getMeter("vicander");
  const gauge = (name: string, description: string, unit = "") =>
    meter.createObservableGauge(name, { description, unit });
  const size = gauge("vicander.backlog.size", "Events that a handler has yet to handle");
  const age = gauge("vicander.backlog.age", "The age of the oldest of those", "s");
  const deadLetters = gauge("vicander.backlog.dead_letters", "Dead letters that wait for a decision");
  const lag = gauge("vicander.projection.lag", "How far a projection trails its events", "s");
  const paused = gauge("vicander.backlog.paused", "1 while a handler is paused, and otherwise 0");
  const gauges = [size, age, deadLetters, lag, paused];

  const observe: BatchObservableCallback = async (result) => {
    for (const status of await read()) {
      const attributes = ofHandler(status.name);
      const seconds = (status.oldestPendingAgeMs ?? 0) / 1000;
      result.observe(size, status.pending, attributes);
      result.observe(age, seconds, attributes);
      result.observe(deadLetters, status.deadLetters, attributes);
      result.observe(paused, Number(status.paused), attributes);
      if (status.kind === "projection") result.observe(lag, seconds, attributes);
    }
  };
  meter.addBatchObservableCallback(observe, gauges);
  return () => meter.removeBatchObservableCallback(observe, gauges);
}
