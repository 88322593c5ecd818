import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { hostname } from 'node:os';

/**
 * A local socket that the system closes when its process dies. Unlike a process id, which repeats in a
 * container and after a restart within one process, it stands for one claim alone. It carries no data.
 */
export interface Beacon {
  close(): Promise<void>;
}

const LINUX_NAME_LENGTH = 107;

function addressOf(token: string): string {
  const name = `discord-2048-${token}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  if (process.platform !== 'linux') return `/tmp/${name}.sock`;
  // Versions of Node differ in how they pad a shorter name.
  return `\0${name.padEnd(LINUX_NAME_LENGTH, '-')}`;
}

/** The same for processes that can see each other's beacons. Two machines may share a host name. */
export async function machineId(): Promise<string> {
  const boot = await readFile('/proc/sys/kernel/random/boot_id', 'utf8').catch(() => '');
  return `${hostname()} ${boot}`.trim();
}

/** Undefined where local sockets are forbidden. */
export async function lightBeacon(token: string): Promise<Beacon | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(addressOf(token)), 'listening');
  } catch {
    return undefined;
  }
  // A failure to accept has already told the caller that we are here.
  server.on('error', () => {});
  return { close: () => new Promise((resolve) => server.close(() => resolve())) };
}

/** Undefined if there is no telling. */
export async function isBeaconLit(token: string): Promise<boolean | undefined> {
  const socket = connect(addressOf(token));
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ECONNREFUSED' || code === 'ENOENT' ? false : undefined;
  } finally {
    socket.destroy();
  }
}
