import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

export const CACHE = fileURLToPath(new URL("../../node_modules/.cache/from-source", import.meta.url));

const external = (file) => ({ path: pathToFileURL(file).href, external: true });

/** Leaves libraries, and the workspace entries in `built`, where they are, so that each is loaded once. */
const keepOutside = (built) => ({
  name: "keep-outside",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (path in built) return external(built[path]);
      if (pluginData?.resolving || isBuiltin(path) || path.startsWith("@vicander/")) return undefined;
      const found = await resolve(path, { kind, resolveDir, pluginData: { resolving: true } });
      return found.path ? external(found.path) : { external: true };
    });
  },
});

/** A file goes on finding its neighbours from where its source is. */
const keepLocations = {
  name: "keep-locations",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
      const located = (_, name) => JSON.stringify(meta[name]);
      const contents = readFileSync(path, "utf8").replace(/import\.meta\.(url|filename|dirname)\b/g, located);
      return { contents, loader: "ts" };
    });
  },
};

export function bundle(options, built = {}) {
  return build({
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    conditions: ["@vicander/source"],
    outExtension: { ".js": ".mjs" },
    logLevel: "error",
    plugins: [keepOutside(built), keepLocations],
    ...options,
  });
}
