import { defineConfig, type Options } from "tsup";

/** The page's script, with the client and Preact in it. */
export const page: Options = {
  entry: { todo: "page/main.tsx" },
  outDir: "public",
  tsconfig: "page/tsconfig.json",
  format: "esm",
  platform: "browser",
  target: "es2023",
  noExternal: [/./],
  esbuildOptions(options) {
    options.conditions = ["@vicander/source"];
  },
};

export default defineConfig(page);
