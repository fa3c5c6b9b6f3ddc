import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));

const SIBLING_ENTRIES = ["./internal", "./serving"];

export interface PublishedPackage {
  /** Without the scope. */
  readonly name: string;
  readonly folder: string;
  /** The declaration file of each entry that users may import, by a name such as `postgres-embedded`. */
  readonly publicEntries: ReadonlyMap<string, string>;
}

export function publishedPackages(): PublishedPackage[] {
  return readdirSync(join(ROOT, "packages")).flatMap((name) => {
    const folder = join(ROOT, "packages", name);
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    if (manifest.private) return [];
    const entries = Object.entries<{ import: string }>(manifest.exports)
      .filter(([path]) => !SIBLING_ENTRIES.includes(path))
      .map(
        ([path, target]) =>
          [name + path.slice(1).replace("/", "-"), join(folder, target.import.replace(/js$/, "d.ts"))] as const,
      );
    return { name, folder, publicEntries: new Map(entries) };
  });
}
