import { overTimeChart } from "../charts/over-time.js";
import type { Gauge, Sample } from "./sampling.js";
import { SAGA_TABLE } from "./verdicts.js";

export function plot(title: string, samples: readonly Sample[]): string {
  const gauge = (name: Gauge) => samples.map(({ gauges }) => gauges[name]);
  const sizes = (includes: (table: string) => boolean) => {
    const total = (of: "tables" | "indexes") =>
      samples.map((sample) =>
        Object.entries(sample[of]).reduce((sum, [name, size]) => sum + (includes(name) ? size : 0), 0),
      );
    return { indexes: total("indexes"), rows: total("tables") };
  };
  return overTimeChart(
    title,
    samples.map(({ minute }) => minute),
    [
      { title: "Resident memory, MB", series: { worker: gauge("workerResident"), writer: gauge("writerResident") } },
      { title: "Commit to handler, ms", series: { p50: gauge("latencyP50"), p99: gauge("latencyP99") } },
      { title: "Tables, without the saga's, MB", series: sizes((name) => name !== SAGA_TABLE) },
      { title: "Backlog", series: { deliveries: gauge("backlog") } },
      { title: "The saga's table, MB", series: sizes((name) => name === SAGA_TABLE) },
      { title: "Rows kept", series: { events: gauge("events"), "idempotency keys": gauge("keys") } },
    ],
  );
}
