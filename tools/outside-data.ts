import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** A path in the folder of other people's test data. Ends the process, with the reason, if it is not there. */
export function outsideData(...parts: string[]): string {
  const path = resolve(process.env.GOTALT_CONFORMANCE_DATA ?? '../shared/data', ...parts);
  if (!existsSync(path)) {
    console.error(`${path} is missing. Set GOTALT_CONFORMANCE_DATA to the folder that docs/testing.md describes.`);
    process.exit(2);
  }
  return path;
}
