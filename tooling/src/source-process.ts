import { fileURLToPath } from "node:url";

/** Optimising PGlite's WebAssembly costs a process more than a test's queries win back. */
export const QUICK_WASM = "--liftoff-only";

/** Node arguments that run a TypeScript file against the packages' source: `spawn(process.execPath, [...these, file])`. */
export const fromSource: readonly string[] = [
  QUICK_WASM,
  // So that nothing falls back on a `dist` that may be out of date.
  "--conditions=@vicander/source",
  fileURLToPath(new URL("../from-source/run.js", import.meta.url)),
];
