// `require-versions.ts NODE NATS REDIS` starts servers as the specs do, and fails unless they are clusters of at least
// those versions, and this is that major version of Node.
import assert from 'node:assert/strict';
import { startSystem } from '@gotalt/testing';
import { connect } from '@nats-io/transport-node';
import { Redis } from 'ioredis';

const isAtLeast = (found: string, least: string): boolean => found.localeCompare(least, 'en', { numeric: true }) >= 0;

async function main([node = '', leastNats = '', leastRedis = '']: string[]): Promise<void> {
  const system = await startSystem({ services: [] });
  try {
    const nats = await connect({ servers: system.env.GOTALT_NATS_URL?.split(',') ?? [] });
    const { version: natsVersion = '', cluster } = nats.info ?? {};
    await nats.close();
    const redis = new Redis(system.env.GOTALT_REDIS_URL ?? '');
    const info = await redis.info('server').finally(() => redis.disconnect());
    const redisVersion = /^redis_version:(\S+)/m.exec(info)?.[1] ?? '';

    console.log(`Node ${process.versions.node}, NATS ${natsVersion}, Redis ${redisVersion}`);
    assert.equal(process.versions.node.split('.')[0], node, `Node is not ${node}`);
    assert(cluster && isAtLeast(natsVersion, leastNats), `NATS is not a cluster of ${leastNats} or later`);
    assert(
      info.includes('redis_mode:cluster') && isAtLeast(redisVersion, leastRedis),
      `Redis is not a Cluster of ${leastRedis} or later`,
    );
  } finally {
    await system.stop();
  }
}

void main(process.argv.slice(2));
