import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, realpath, rename, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

type Unlock = () => Promise<void>;

const ATTEMPTS = 6;

/**
 * Two processes on one PGlite folder lose rows with no error. The lock is a listening socket, because the
 * system closes it when its owner dies, however it dies. A process id could be reused, and a heartbeat
 * could be held up by a long query.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const tryLock = process.platform === "win32" ? tryPipe : trySocket;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const unlock = await tryLock(folder);
    if (unlock) return unlock;
    // Two that start together may both step back.
    await sleep(Math.random() * 200);
  }
  throw new Error(
    "another Rulebench process has it open. Stop that one first, or set DATABASE_URL to share PostgreSQL between processes.",
  );
}

/** Each contender shows a socket of its own and then looks for others, so at most one finds none alive. */
async function trySocket(folder: string): Promise<Unlock | undefined> {
  // A socket's path holds about 100 bytes, so the folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), "rb-"));
  const link = join(scratch, "d");
  try {
    await symlink(folder, link);
    const own = `${randomBytes(6).toString("hex")}.lock`;
    const server = await listen(join(link, `${own}.new`));
    await rename(join(folder, `${own}.new`), join(folder, own));
    const unlock: Unlock = async () => {
      await rm(join(folder, own), { force: true });
      server.close();
    };
    for (const other of await readdir(folder)) {
      if (other === own || !/^[0-9a-f]{12}\.lock$/.test(other)) continue;
      if (await isAlive(join(link, other))) return await unlock().then(() => undefined);
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function tryPipe(folder: string): Promise<Unlock | undefined> {
  const name = createHash("sha256")
    .update(await realpath(folder))
    .digest("hex");
  const server = await listen(`\\\\.\\pipe\\rulebench-${name}`).catch(() => undefined);
  return server && (async () => void server.close());
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), "listening");
  return server;
}

async function isAlive(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}
