/** The number `units / 10 ** scale`. */
export type Scaled = readonly [units: bigint, scale: number];

export type RoundingMode = "down" | "halfUp" | "halfEven" | "up";

const abs = (units: bigint) => (units < 0n ? -units : units);
const shifted = (units: bigint, places: number) => (places > 0 ? units * 10n ** BigInt(places) : units);

/** Of well-formed text, which may have an exponent. */
export function scaledOf(text: string): Scaled {
  const [digits = "", exponent = 0] = text.split(/e/i);
  const [whole, fraction = ""] = digits.split(".");
  const scale = fraction.length - Number(exponent);
  return [shifted(BigInt(whole + fraction), -scale), Math.max(scale, 0)];
}

/** With as many decimals as its scale. */
export function fixedText([units, scale]: Scaled): string {
  const digits = String(abs(units)).padStart(scale + 1, "0");
  return (units < 0n ? "-" : "") + (scale > 0 ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits);
}

/** With no zero that can be left out. */
export function shortestText(number: Scaled): string {
  const text = fixedText(number);
  if (number[1] === 0) return text;
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return text.slice(0, text[end - 1] === "." ? end - 1 : end);
}

export function sum([a, aScale]: Scaled, [b, bScale]: Scaled, sign: 1n | -1n): Scaled {
  return [shifted(a, bScale - aScale) + sign * shifted(b, aScale - bScale), Math.max(aScale, bScale)];
}

export function quotient([a, aScale]: Scaled, [b, bScale]: Scaled, places: number, mode: RoundingMode): Scaled {
  const shift = places + bScale - aScale;
  const divisor = abs(shifted(b, -shift));
  const dividend = abs(shifted(a, shift));
  const whole = dividend / divisor;
  const twiceTheRest = (dividend % divisor) * 2n;
  const threshold = { down: 2n * divisor, up: 1n, halfUp: divisor, halfEven: divisor + 1n - (whole % 2n) }[mode];
  const rounded = twiceTheRest >= threshold ? whole + 1n : whole;
  return [a < 0n === b < 0n ? rounded : -rounded, places];
}
