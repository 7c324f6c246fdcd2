// Writes one declaration file for each entry point. It is slow, and only a package needs it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { ENTRY_POINTS, root } from './bundle-options.mjs';

const declarations = generateDtsBundle(
  ENTRY_POINTS.map((entry) => ({
    filePath: join(root, entry.in),
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: join(root, 'tools/tsconfig.types.json') },
);
ENTRY_POINTS.forEach(({ out }, index) => writeFileSync(join(root, 'dist', `${out}.d.ts`), declarations[index] ?? ''));
