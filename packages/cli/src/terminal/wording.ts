const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

/** Such as `1 event` or `12,000 events`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

/** A duration in its largest whole unit, such as `3 min`. */
export function duration(ms: number | null): string | null {
  if (ms === null) return null;
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ["ms", 1];
  return `${Math.floor(ms / size)} ${unit}`;
}

/** Text as one argument of a command that a person may paste. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_@./:=-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** An instant, to the second. */
export function moment(instant: string): string {
  return instant.replace(/\.\d+/, "");
}
