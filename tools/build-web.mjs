// Builds dist/web/public: what apps/web serves to browsers, which is also the tester as plain static files.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { root } from './bundle-options.mjs';

const source = join(root, 'apps/web/browser');
const assets = join(root, 'dist/web/public/assets');

for (const entry of ['tester.tsx', 'check-progress.ts']) {
  await build({
    configFile: false,
    root: source,
    logLevel: 'warn',
    build: {
      outDir: assets,
      rolldownOptions: { checks: { pluginTimings: false } },
      emptyOutDir: false,
      // A classic script, because a page opened from disk may not load modules.
      lib: {
        entry,
        formats: ['iife'],
        name: 'gotalt',
        fileName: () => entry.replace(/tsx?$/, 'js'),
        cssFileName: 'site',
      },
    },
  });
}
// The one large file, which the server sends compressed.
writeFileSync(join(assets, 'tester.js.gz'), gzipSync(readFileSync(join(assets, 'tester.js'))));
copyFileSync(join(source, 'icon.svg'), join(assets, 'icon.svg'));
execFileSync(process.execPath, ['tools/run.mjs', 'apps/web/src/write-static-files.tsx'], {
  cwd: root,
  stdio: 'inherit',
});
