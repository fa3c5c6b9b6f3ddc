import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** Dependencies that are ES modules only, which Jest could not load. */
const INLINED = ["uuid"];

const fileForFile = {
  name: "file-for-file",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path, kind, importer }) => {
      if (kind === "entry-point" || INLINED.includes(path) || /node_modules.\.pnpm/.test(importer)) return undefined;
      return { external: true, path: path.replace(/^(\.\/.+)\.js$/, "$1.cjs") };
    });
  },
};

/**
 * Writes a CommonJS twin of each module and declaration in `folder`, except for the program `main.js`.
 *
 * Node never runs the twins: by `module-sync`, its `require` takes the ES modules, so a class exists once however it is
 * loaded. They are for loaders that cannot do that, such as Jest's. The types are copied and not re-exported: drizzle has
 * one set for each module system, which the compiler takes for different classes, so ours must name the project's set.
 */
export async function addCommonJsEntries(folder) {
  const files = readdirSync(folder).filter((file) => !file.startsWith("main."));
  await build({
    entryPoints: files.filter((file) => file.endsWith(".js")).map((file) => join(folder, file)),
    outdir: folder,
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    platform: "node",
    target: "node20",
    bundle: true,
    plugins: [fileForFile],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "importMetaUrl" },
    banner: { js: '"use strict";\nconst importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
  });
  for (const file of files.filter((each) => each.endsWith(".d.ts"))) {
    const types = readFileSync(join(folder, file), "utf8").replace(/(['"]\.\/[^'"]+)\.js(['"])/g, "$1.cjs$2");
    writeFileSync(join(folder, file.replace(/ts$/, "cts")), types);
  }
}
