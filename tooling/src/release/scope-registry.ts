import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";
import { freePort } from "../daemon.js";

export interface ScopeRegistry extends AsyncDisposable {
  /** The line of an `.npmrc` that sends the scope here. */
  readonly npmrc: string;
}

/** Serves tarballs on loopback as an npm registry would, so that npm resolves their names and peer ranges for itself. */
export async function serveTarballs(tarballs: readonly string[]): Promise<ScopeRegistry> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const bodies = new Map<string, string | Buffer>();
  for (const tarball of tarballs) {
    const manifest = JSON.parse(execFileSync("tar", ["-xzOf", tarball, "package/package.json"], { encoding: "utf8" }));
    const { name, version } = manifest;
    const path = `/${basename(tarball)}`;
    const versions = { [version]: { ...manifest, dist: { tarball: address + path } } };
    bodies.set(path, readFileSync(tarball));
    bodies.set(`/${name}`, JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
  }
  const server = createServer(({ url = "" }, response) => {
    const body = bodies.get(decodeURIComponent(url));
    response.writeHead(body ? 200 : 404, { "cache-control": "no-store" }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { npmrc: `@vicander:registry=${address}\n`, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}
