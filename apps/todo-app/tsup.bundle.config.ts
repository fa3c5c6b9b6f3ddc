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
  esbuildOptions(options) {
    options.conditions = ["@vicander/source"];
  },
});
