// What format 1 stored must open in every later release, so these files are never written again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ExportRecord } from '@gotalt/contracts';

const fixture = (name) => readFileSync(join(__dirname, name), 'utf8');

export async function storeFormat1(redis) {
  for (const [key, stored] of Object.entries(JSON.parse(fixture('format-1.redis.json')))) {
    const { string, hash, base64Hash = {}, sortedSet = {} } = stored;
    if (string) await redis.set(key, string);
    if (hash) await redis.hset(key, hash);
    for (const [field, value] of Object.entries(base64Hash)) await redis.hset(key, field, Buffer.from(value, 'base64'));
    for (const [member, score] of Object.entries(sortedSet)) await redis.zadd(key, score, member);
  }
}

export function exportOfFormat1() {
  const lines = fixture('format-1.export.jsonl').trim().split('\n');
  return lines.map((line) => ExportRecord.fromJSON(JSON.parse(line)));
}
