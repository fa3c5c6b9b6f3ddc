// Packs the built packages, and uses them from folders outside the checkout as users will.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./packages.js";
import { serveTarballs } from "./scope-registry.js";
import { shell } from "./shell.js";
import { packAndLint } from "./tarballs.js";
import { followTutorial } from "./tutorial.js";

const TYPESCRIPT_VERSIONS = ["6", "7"];
const scratch = await mkdtemp(join(tmpdir(), "vicander-install-"));

await using registry = await serveTarballs(await packAndLint(scratch));

// The cache starts empty, so what npm finds there is current, and the registry is asked once for each package.
const npmrc = `${registry.npmrc}audit=false\nfund=false\ncache=${join(scratch, "cache")}\nprefer-offline=true\n`;

async function emptyProject(name: string): Promise<string> {
  const folder = join(scratch, name);
  await mkdir(folder);
  await writeFile(join(folder, ".npmrc"), npmrc);
  return folder;
}

const compilers: string[] = [];
for (const version of TYPESCRIPT_VERSIONS) {
  const folder = await emptyProject(`typescript-${version}`);
  await shell(`npm install --prefix . typescript@${version}`, folder);
  compilers.push(join(folder, "node_modules/.bin/tsc"));
}

async function consumer(name: string, use: (folder: string) => Promise<unknown>): Promise<void> {
  const folder = await emptyProject(name);
  await use(folder);
  const emit = "--noEmit false --declaration --emitDeclarationOnly --rootDir . --outDir ../declarations";
  for (const tsc of compilers) await shell(`"${tsc}" ${emit}`, folder);
  console.log(`ok  ${name}: runs, and emits declarations on TypeScript ${TYPESCRIPT_VERSIONS.join(" and ")}`);
}

async function runFixture(name: string, folder: string, absent: readonly string[]): Promise<void> {
  await cp(join(ROOT, "tests/consumers", name), folder, { recursive: true });
  await shell("npm install; npm start", folder);
  const installed = absent.filter((unwanted) => existsSync(join(folder, "node_modules", unwanted)));
  assert.deepEqual(installed, [], `The ${name} consumer was made to install what it does not need`);
}

await consumer("model", (folder) =>
  runFixture("model", folder, ["drizzle-orm", "postgres", "pg", "@electric-sql/pglite"]),
);
await consumer("outbox", (folder) => runFixture("outbox", folder, ["@vicander/model", "@vicander/application", "pg"]));
await consumer("init", (folder) => shell("npx -y @vicander/cli init; npm install; npm test; npm start", folder));
await consumer("tutorial", (folder) => followTutorial(join(ROOT, "docs/tutorial.md"), folder));
await consumer("checkout", (folder) => followTutorial(join(ROOT, "docs/checkout.md"), folder));

// After a failure the folders stay, to be looked at.
await rm(scratch, { recursive: true });
