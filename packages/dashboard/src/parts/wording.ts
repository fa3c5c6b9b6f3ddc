const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

export const numeral = (number: number): string => number.toLocaleString("en-US");

export const counted = (number: number, noun: string, plural = `${noun}s`): string =>
  `${numeral(number)} ${number === 1 ? noun : plural}`;

/** In its largest whole unit, such as "3 min". */
export function duration(ms: number): string {
  const unit = UNITS.find(([, size]) => ms >= size);
  return unit ? `${Math.floor(ms / unit[1])} ${unit[0]}` : "<1 s";
}

export function relativeTime(instant: string): string {
  const ago = Date.now() - Date.parse(instant);
  if (Math.abs(ago) < 1000) return "just now";
  return ago > 0 ? `${duration(ago)} ago` : `in ${duration(-ago)}`;
}

export const utcTime = (instant: string): string => `${instant.slice(0, 19).replace("T", " ")} UTC`;

export const sum = <T>(items: readonly T[], amountOf: (item: T) => number): number =>
  items.reduce((total, item) => total + amountOf(item), 0);

export const FAILURE_NOUNS = { "dead-letters": "dead letter", rejections: "rejection" } as const;
