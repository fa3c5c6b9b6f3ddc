import { defineConfig } from "tsup";

/** The app with its dependencies in one file, for `npx git+…`. */
export default defineConfig({
  entry: ["src/main.ts"],
  outDir: "bundle",
  format: "esm",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  // PGlite reads its WebAssembly files from beside its own code.
  external: [/^@electric-sql\/pglite/],
  noExternal: [/^(?!@electric-sql\/pglite)/],
  // Some dependencies are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  esbuildOptions(options) {
    options.conditions = ["@vicander/source"];
  },
});
