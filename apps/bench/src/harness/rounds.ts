import type { Databases } from "./databases.js";
import { type Figure, figure } from "./figures.js";

export interface Bench {
  readonly databases: Databases;
  readonly rounds: number;
  readonly quick: boolean;
}

export interface Findings {
  readonly figures: readonly Figure[];
  readonly ratios?: Readonly<Record<string, number>>;
}

export type Scenario = (bench: Bench) => Promise<Findings>;

export interface Trial<Sample = number> {
  readonly label: string;
  run(): Promise<Sample>;
}

/**
 * Runs every trial once a round, each round starting one further on, so that a slow minute falls on all alike. A first
 * round warms the processes up, and is not counted. Resolves with each trial's samples.
 */
export async function sample<Sample>(rounds: number, trials: readonly Trial<Sample>[]): Promise<Sample[][]> {
  const entries = trials.map((trial) => ({ trial, samples: [] as Sample[] }));
  for (let round = 0; round <= rounds; round++) {
    const first = round % entries.length;
    for (const { trial, samples } of [...entries.slice(first), ...entries.slice(0, first)]) {
      samples.push(
        await trial.run().catch((cause) => {
          throw new Error(`"${trial.label}" failed`, { cause });
        }),
      );
    }
  }
  return entries.map(({ samples }) => samples.slice(1));
}

export async function measure(rounds: number, unit: string, trials: readonly Trial[]): Promise<Figure[]> {
  const samples = await sample(rounds, trials);
  return trials.map(({ label }, index) => figure(label, unit, samples[index] ?? []));
}
