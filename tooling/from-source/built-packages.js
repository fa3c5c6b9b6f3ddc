import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle, CACHE } from "./bundle.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
const folders = readdirSync(join(ROOT, "packages"))
  .map((name) => join(ROOT, "packages", name))
  .filter((folder) => existsSync(join(folder, "package.json")));

function entriesOf(folder) {
  const { name, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.entries(exports).map(([path, target]) => ({
    in: join(folder, target["@vicander/source"] ?? target),
    out: posix.join(name, path),
  }));
}

/** Changes with anything that the build reads. */
function fingerprint(entries) {
  const sources = [...folders.map((folder) => join(folder, "src")), join(ROOT, "tooling/from-source")].flatMap(filesIn);
  const times = [...sources, join(ROOT, "pnpm-lock.yaml")].map((file) => [file, statSync(file).ctimeMs]);
  return createHash("sha1")
    .update(JSON.stringify([entries, times]))
    .digest("hex");
}

/** The file of each entry, such as `@vicander/postgres/embedded`, in a build of the source as it is now. */
export async function builtPackages() {
  const entryPoints = folders.flatMap(entriesOf);
  const folder = join(CACHE, fingerprint(entryPoints));
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true });
    // Made aside, as several processes may be building at once. The first to finish wins.
    const outdir = mkdtempSync(`${folder}-`);
    try {
      await bundle({ entryPoints, outdir, splitting: true });
      renameSync(outdir, folder);
    } catch (error) {
      rmSync(outdir, { recursive: true });
      if (!existsSync(folder)) throw error;
    }
  }
  return Object.fromEntries(entryPoints.map(({ out }) => [out, join(folder, `${out}.mjs`)]));
}
