const style = { day: "numeric", month: "short", year: "numeric" } as const;

export const showDay = (date: string): string => new Date(`${date}T00:00`).toLocaleDateString(undefined, style);

export const showTime = (instant: string): string =>
  new Date(instant).toLocaleString(undefined, { ...style, hour: "numeric", minute: "2-digit" });

/** As an input of type `datetime-local` holds it. Sweden writes times as ISO 8601 does. */
export const localTime = (instant: string | number): string =>
  new Date(instant).toLocaleString("sv-SE").replace(" ", "T").slice(0, 16);

export const today = (): string => localTime(Date.now()).slice(0, 10);
