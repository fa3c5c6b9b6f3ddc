// `node run.js program.ts …` runs a program on the packages' source. A loader such as tsx passes each of several
// hundred modules through another thread, which takes seconds; this bundles them, and keeps the packages' part.
import { createHash } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stop } from "esbuild";
import { builtPackages } from "./built-packages.js";
import { bundle, CACHE } from "./bundle.js";

const program = resolve(process.argv[2]);
process.argv.splice(1, 2, program);

const built = await builtPackages();
const [{ text }] = (await bundle({ entryPoints: [program], write: false }, built)).outputFiles;
await stop();

const file = join(CACHE, `${createHash("sha1").update(text).digest("hex")}.mjs`);
writeFileSync(`${file}.${process.pid}`, text);
renameSync(`${file}.${process.pid}`, file);

// `vic` loads a project's config with jiti, which must reach the same copy of the packages.
process.env.JITI_ALIAS = JSON.stringify(built);
await import(pathToFileURL(file).href);
