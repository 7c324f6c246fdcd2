import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findServer, ServerMissingError } from './find-server';

// What is found must not depend on whether this machine has a Docker engine.
jest.mock('./container', () => ({ dockerAnswers: () => Promise.resolve(false) }));

let folder, env;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gotalt-find-'));
  env = { PATH: folder, GOTALT_SERVERS_DIR: join(folder, 'servers') };
});
afterEach(() => rmSync(folder, { recursive: true }));

const script = (name, text) => writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });

it('prefers the program on PATH', async () => {
  script('redis-server', '');
  expect(await findServer('redis', { env })).toMatchObject({ command: join(folder, 'redis-server') });
});

it('says why the package could not be fetched and what to install, and leaves nothing half done', async () => {
  script('apt-get', 'echo "E: No network" >&2; exit 100');
  const error = await findServer('redis', { env }).catch((error) => error);
  expect(error).toBeInstanceOf(ServerMissingError);
  expect(error.message).toMatch(/E: No network.*install nats-server redis/s);
  expect(readdirSync(env.GOTALT_SERVERS_DIR)).toEqual([]);
});
