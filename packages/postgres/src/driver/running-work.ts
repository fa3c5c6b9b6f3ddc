import { type Observer, observerFinders } from "@vicander/core/internal";

/** The use case or handler that the calling code runs in. Each package has its own run time, so all are asked. */
export function runningWork(): Observer["work"] {
  for (const find of observerFinders) {
    const work = find()?.work;
    if (work) return work;
  }
  return undefined;
}
