import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publishedPackages, ROOT } from "./packages.js";
import { shell } from "./shell.js";

export async function lint(tarball: string): Promise<void> {
  const name = basename(tarball);
  await shell(`node_modules/.bin/publint --strict "${tarball}"`, join(ROOT, "tooling"));

  // In this process, as attw's command spends most of its time loading TypeScript.
  const packed = createPackageFromTarballData(new Uint8Array(await readFile(tarball)));
  const analysis = await checkPackage(packed);
  assert.ok(analysis.types, `${name} has no types`);
  assert.deepEqual(analysis.problems, [], `attw finds fault with the types of ${name}`);

  const { version, peerDependencies = {} } = JSON.parse(
    packed.readFile(`/node_modules/${packed.packageName}/package.json`),
  );
  for (const peer of Object.keys(peerDependencies).filter((peer) => peer.startsWith("@vicander/"))) {
    assert.equal(peerDependencies[peer], version, `${name} accepts other versions of ${peer}`);
  }
}

/** Packs each built package into `destination`, and returns the tarballs' paths. */
export async function pack(destination: string): Promise<string[]> {
  const tarballs: string[] = [];
  for (const { name, folder } of publishedPackages()) {
    const tarball = join(destination, `${name}.tgz`);
    await shell(`pnpm pack --config.ignore-scripts=true --out "${tarball}"`, folder);
    tarballs.push(tarball);
  }
  return tarballs;
}
