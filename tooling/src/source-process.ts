import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** Node arguments that run a TypeScript file against the packages' source: `spawn(process.execPath, [...these, file])`. */
export const fromSource: readonly string[] = [
  "--conditions=@vicander/source",
  "--import",
  pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href,
];
