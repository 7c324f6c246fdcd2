import { startNats, startRedis, startService } from '@gotalt/testing';
import { Redis } from 'ioredis';
import { GLOBAL_KEYS } from '../src/store/keys';

it('warns of a Redis that may lose pages, and stops when it meets a format that it does not know', async () => {
  const args = ['--appendonly', 'no', '--maxmemory-policy', 'allkeys-lru'];
  const [nats, server] = await Promise.all([startNats(), startRedis({ args })]);
  const redis = new Redis(server.url);
  const env = { GOTALT_NATS_URL: nats.url, GOTALT_REDIS_URL: server.url };
  const running = await startService('scheduler', env);
  let refusing;
  try {
    const warnings = running.logs.filter(({ level }) => level === 'warn').map(({ msg }) => msg);
    expect(warnings).toEqual([expect.stringContaining('allkeys-lru'), expect.stringContaining('appendonly')]);

    await redis.set(GLOBAL_KEYS.format, '3');
    expect(await running.exited).toMatchObject({ code: 1 });
    refusing = await startService('scheduler', env, { wait: false });
    expect(await refusing.exited).toMatchObject({ code: 1 });
    expect(JSON.stringify(refusing.logs)).toContain('runs on format 2');
    expect(await redis.get(GLOBAL_KEYS.format)).toBe('3');
  } finally {
    redis.disconnect();
    await Promise.all([running.stop(), refusing?.stop(), nats.stop(), server.stop()]);
  }
});
