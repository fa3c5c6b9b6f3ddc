import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm, symlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { InfrastructureError } from "@vicander/core";

// The lock is a local socket that its holder listens on, because the kernel closes it exactly when the holder dies. A
// heartbeat would be missed by a suspended process or a long statement, and a process id can be reused.

type Release = () => Promise<void>;

const CLAIM = /^(\d+)-[0-9a-f]{8}$/;
/** A socket's path holds 103 bytes on macOS, and a claim's name takes up to 20 of them. */
const MAX_FOLDER_BYTES = 80;
const ATTEMPTS = 5;

const codeOf = (error: unknown): unknown => Reflect.get(Object(error), "code");

function locked(folder: string, pid?: number): InfrastructureError {
  const holder = pid === process.pid ? "this process" : `another process${pid ? ` (pid ${pid})` : ""}`;
  const fix =
    pid === process.pid ? "Share that database, or close it first" : "Stop that process, or use another folder";
  return new InfrastructureError(
    "embedded_locked",
    `The embedded database in ${folder} is open in ${holder}, and opening it twice would lose data. ${fix}. To run several processes on one database, use a PostgreSQL server.`,
    { details: { folder, pid } },
  );
}

async function listen(path: string): Promise<Release> {
  const server = createServer((socket) => socket.destroy()).unref();
  // Without `exclusive`, the workers of a cluster would share their primary's socket.
  await once(server.listen({ path, exclusive: true }), "listening");
  return () => new Promise((resolve) => server.close(() => resolve()));
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    // Any other failure, such as another user's socket, leaves it in doubt.
    return codeOf(error) !== "ECONNREFUSED" && codeOf(error) !== "ENOENT";
  } finally {
    socket.destroy();
  }
}

/** Announces itself before it looks for others, so of two that race, at least one sees the other and withdraws. */
async function claim(claims: string, shortPath: string): Promise<Release | { holder: number | undefined }> {
  const own = `${process.pid}-${randomBytes(4).toString("hex")}`;
  const close = await listen(join(shortPath, own));
  const release = () => close().then(() => rm(join(claims, own), { force: true }));
  try {
    for (const other of await readdir(claims)) {
      if (other === own || !CLAIM.test(other)) continue;
      if (await isHeld(join(shortPath, other)))
        return await release().then(() => ({ holder: Number.parseInt(other, 10) }));
      await rm(join(claims, other), { force: true });
    }
    // A rival may have cleared this claim in the instant before it began to listen.
    return (await isHeld(join(shortPath, own))) ? release : await release().then(() => ({ holder: undefined }));
  } catch (error) {
    await release();
    throw error;
  }
}

async function withShortPath<T>(folder: string, work: (shortPath: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= MAX_FOLDER_BYTES) return work(folder);
  // A path that is too long is cut in silence, and no other process would find the socket there.
  const fits = Buffer.byteLength(join(tmpdir(), "vic-XXXXXX", "l")) <= MAX_FOLDER_BYTES;
  const temporary = await mkdtemp(join(fits ? tmpdir() : "/tmp", "vic-"));
  try {
    await symlink(folder, join(temporary, "l"));
    return await work(join(temporary, "l"));
  } finally {
    await rm(temporary, { recursive: true });
  }
}

/** Takes `folder`, a real path, for this process, or rejects with `embedded_locked`. */
export async function lockFolder(folder: string): Promise<Release> {
  if (process.platform === "win32") {
    const name = createHash("sha256").update(folder.toLowerCase()).digest("hex");
    return listen(`\\\\.\\pipe\\vicander-${name}`).catch((error) => {
      throw codeOf(error) === "EADDRINUSE" ? locked(folder) : error;
    });
  }
  const claims = join(folder, "lock");
  await mkdir(claims, { recursive: true });
  return withShortPath(claims, async (shortPath) => {
    for (let attempt = 1; ; attempt++) {
      const outcome = await claim(claims, shortPath);
      if (typeof outcome === "function") return outcome;
      if (attempt === ATTEMPTS) throw locked(folder, outcome.holder);
      // Both of two that race may withdraw.
      await pause(Math.random() * 100);
    }
  });
}
