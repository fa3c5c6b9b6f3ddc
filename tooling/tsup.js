import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { addCommonJsEntries } from "./commonjs-entries.js";

const TSC_7 = fileURLToPath(new URL("node_modules/typescript-7/bin/tsc", import.meta.url));

const OUT_DIR = resolve(".declarations");
const emitted = (name, file) => join(OUT_DIR, name, file.replace(/\.ts$/, ".d.ts"));

/** tsup would compile the source with TypeScript 6, many times slower. This leaves it only the bundling. */
function declarationsOf(entry) {
  // It is not published, so its types are inlined like its code.
  const bundlesServing = existsSync("node_modules/@vicander/serving");
  rmSync(OUT_DIR, { recursive: true, force: true });
  const emit = ["--noCheck", "--noEmit", "false", "--emitDeclarationOnly", "--rootDir", "..", "--outDir", OUT_DIR];
  for (const project of bundlesServing ? [".", "../serving"] : ["."]) {
    execFileSync(process.execPath, [TSC_7, "--project", project, ...emit], { stdio: "inherit" });
  }
  return {
    entry: Object.fromEntries(entry.map((file) => [basename(file, ".ts"), emitted(basename(process.cwd()), file)])),
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    compilerOptions: {
      ignoreDeprecations: "6.0",
      paths: {
        "@vicander/serving": [emitted("serving", "src/index.ts")],
        "@vicander/serving/public": [emitted("serving", "src/public.ts")],
      },
    },
  };
}

/**
 * The build of a published package. Entries share chunks, so a class exists once however it is imported.
 *
 * Each module in `apart` gets a chunk of its own. A user's bundler drops an unused file whole, but from a used one only
 * what it can prove to have no effect.
 */
export function library(entry, { apart = [] } = {}) {
  // tsup writes declarations in a thread of its own, and has no hook that waits for it.
  process.once("beforeExit", (failed) => failed || addCommonJsEntries("dist"));
  return ({ dts }) => ({
    entry: Object.fromEntries([...entry, ...apart].map((file) => [basename(file, ".ts"), file])),
    format: "esm",
    target: "node20",
    splitting: true,
    clean: true,
    removeNodeProtocol: false,
    // The framework's schema is needed by users who have no outbox.
    noExternal: ["@vicander/outbox/internal"],
    esbuildOptions(options) {
      options.conditions = ["@vicander/source"];
    },
    dts: dts !== false && declarationsOf(entry),
  });
}
