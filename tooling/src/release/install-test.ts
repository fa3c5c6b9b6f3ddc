// Packs the built packages, and uses them from folders outside the checkout as users will. Arguments choose consumers.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type PostgresServer, startPostgres } from "../postgres-server.js";
import { type ThrowawayDatabase, throwawayDatabase } from "../throwaway-database.js";
import { CONSUMERS } from "./consumers.js";
import { serveTarballs } from "./scope-registry.js";
import { shell } from "./shell.js";
import { pack } from "./tarballs.js";

const TYPESCRIPT_VERSIONS = ["5.9", "6", "7"];
const EMIT = "--noEmit false --declaration --emitDeclarationOnly --rootDir . --outDir ../declarations";

const names = process.argv.slice(2);
const known = CONSUMERS.map(({ name }) => name);
const unknown = names.filter((name) => !known.includes(name));
assert.ok(unknown.length === 0, `There is no consumer ${unknown.join(" or ")}. Choose from ${known.join(", ")}.`);

const scratch = await mkdtemp(join(tmpdir(), "vicander-install-"));
const tarballs = await pack(scratch);
await using registry = await serveTarballs(tarballs);

// The cache starts empty, so what npm finds there is current, and the registry is asked once for each package.
const npmrc = `${registry.npmrc}audit=false\nfund=false\ncache=${join(scratch, "cache")}\nprefer-offline=true\n`;

async function emptyProject(name: string): Promise<string> {
  const folder = join(scratch, name);
  await mkdir(folder);
  await writeFile(join(folder, ".npmrc"), npmrc);
  return folder;
}

async function emitDeclarations(project: string, versions = TYPESCRIPT_VERSIONS): Promise<void> {
  for (const version of versions) {
    const name = `typescript-${version}`;
    const folder = join(scratch, name);
    if (!existsSync(folder)) await shell(`npm install --prefix . typescript@${version}`, await emptyProject(name));
    await shell(`"${folder}/node_modules/.bin/tsc" ${EMIT}`, project);
  }
}

let server: PostgresServer | undefined;
const databases: ThrowawayDatabase[] = [];

async function database(): Promise<NodeJS.ProcessEnv> {
  if (!process.env.DATABASE_URL) server ??= await startPostgres();
  const made = await throwawayDatabase(server?.url);
  databases.push(made);
  return { DATABASE_URL: made.url };
}

try {
  for (const { name, needs = {}, use } of CONSUMERS) {
    if (names.length > 0 && !names.includes(name)) continue;
    const missing = Object.keys(needs).filter((program) => !needs[program]);
    if (missing.length > 0) {
      const reason = `${name} needs ${missing.join(" and ")}`;
      assert.ok(names.length === 0 && !process.env.VICANDER_NO_SKIPS, reason);
      console.log(`--  skipped: ${reason}`);
      continue;
    }
    const started = performance.now();
    const folder = await emptyProject(name);
    const note = await use({ folder, tarballs, database, emitDeclarations: emitDeclarations.bind(null, folder) });
    console.log(`ok  ${name} (${Math.round((performance.now() - started) / 1000)} s)${note ? `: ${note}` : ""}`);
  }
} finally {
  for (const each of [...databases, server]) await each?.[Symbol.asyncDispose]();
}

// After a failure the folders stay, to be looked at.
await rm(scratch, { recursive: true });
