import { percentile } from "../harness/figures.js";
import type { Gauge, Sample } from "./sampling.js";

export interface Verdict {
  readonly name: string;
  /** Its usual value in the run's middle and last thirds: the median, or for a heap the lowest tenth. */
  readonly middle: number;
  readonly last: number;
  readonly level: boolean;
}

/** A finished saga leaves its key for good, so this table must grow. The state that it sheds is judged by count. */
export const SAGA_TABLE = "settlements";

/** Steady growth from nothing would be 67%. */
const GROWTH = 0.1;

/** What each may rise by besides, in its own unit, since a small value is mostly noise. */
const NOISE: Readonly<Record<Gauge, number>> = {
  workerResident: 0,
  workerHeap: 5,
  writerResident: 0,
  writerHeap: 5,
  latencyP50: 1,
  latencyP99: 10,
  backlog: 20,
  events: 0,
  keys: 0,
  timers: 0,
  sagasWithState: 0,
};
const NOISE_MEGABYTES = 0.25;

export function judge(samples: readonly Sample[]): Verdict[] {
  function verdict(name: string, noise: number, read: (sample: Sample) => number | undefined): Verdict {
    const values = samples.map((sample) => read(sample) ?? Number.NaN);
    // A heap fills and empties, and only what a collection leaves can show a leak.
    const usual = (part: readonly number[]) => percentile(part, name.endsWith("Heap") ? 0.1 : 0.5);
    const third = Math.floor(values.length / 3);
    const [middle, last] = [usual(values.slice(-2 * third, -third)), usual(values.slice(-third))];
    return { name, middle, last, level: last <= middle * (1 + GROWTH) + noise };
  }
  const tables = Object.keys(samples[0]?.tables ?? {}).filter((name) => name !== SAGA_TABLE);
  return [
    // `Object.entries` forgets the type of the keys.
    ...Object.entries(NOISE).map(([name, noise]) => verdict(name, noise, ({ gauges }) => gauges[name as Gauge])),
    ...tables.flatMap((name) => [
      verdict(`${name}, MB`, NOISE_MEGABYTES, ({ tables }) => tables[name]),
      verdict(`${name}, MB of indexes`, NOISE_MEGABYTES, ({ indexes }) => indexes[name]),
    ]),
  ];
}
