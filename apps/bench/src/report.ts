import type { Figure } from "./harness/figures.js";
import type { Target } from "./scenarios/catalogue.js";

export interface Results {
  readonly ratios: Record<string, number>;
  /** Of those ratios that have one. */
  readonly targets: Record<string, Target>;
  readonly figures: Record<string, readonly Figure[]>;
  readonly environment: Record<string, string | number | boolean>;
}

export const number: (value: number) => string = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;

export const meets = (ratio: number, { bound, value }: Target): boolean =>
  bound === "at least" ? ratio >= value : ratio <= value;

export function figuresText(figures: readonly Figure[]): string {
  const lines = figures.map(({ label, unit, median, min, max }) => {
    const spread = min === max ? "" : `${number(min)} to ${number(max)}`;
    return `  ${label.padEnd(54)}${number(median).padStart(9)} ${unit.padEnd(12)}${spread}`.trimEnd();
  });
  return lines.join("\n");
}

export function summaryText({ ratios, targets, environment }: Results): string {
  const lines = Object.entries(ratios).map(([name, ratio]) => {
    const target = targets[name];
    const verdict = target ? `${meets(ratio, target) ? "met" : "MISSED"}: ${target.bound} ${target.value}` : "";
    return `  ${name.padEnd(16)}${number(ratio).padStart(8)}  ${verdict}`.trimEnd();
  });
  const setting = Object.entries(environment).map(([name, value]) => `${name} ${value}`);
  return [...(lines.length > 0 ? ["Ratios of the medians", ...lines, ""] : []), setting.join(", ")].join("\n");
}
