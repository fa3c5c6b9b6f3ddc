/** One thing that was measured, with a sample from each round. */
export interface Figure {
  readonly label: string;
  readonly unit: string;
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly samples: readonly number[];
}

export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((left, right) => left - right);
  const rank = (sorted.length - 1) * fraction;
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(rank));
  return below + (above - below) * (rank % 1);
}

export function figure(label: string, unit: string, samples: readonly number[]): Figure {
  const [min, max] = [Math.min(...samples), Math.max(...samples)];
  return { label, unit, median: percentile(samples, 0.5), min, max, samples };
}

/** The first figure's median over the highest of the others'. */
export function overBest([first, ...others]: readonly (Figure | undefined)[]): number {
  return (first?.median ?? Number.NaN) / Math.max(...others.map((other) => other?.median ?? Number.NaN));
}
