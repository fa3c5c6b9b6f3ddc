/** The machine's monotonic clock, which all its processes share. */
export const clockMs = (): number => Number(process.hrtime.bigint()) / 1e6;
