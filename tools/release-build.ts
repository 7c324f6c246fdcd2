import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleOf, packageRoot } from '@gotalt/local-servers';
import type { ServiceName } from '@gotalt/service-kit/services';

export const FIRST_RELEASE = 'b92e986';

/** Gives the path of an app's bundle. */
export type Build = (app: ServiceName | 'cli') => string;

export const thisBuild: Build = bundleOf;

export function buildRelease(commit: string): Build {
  const folder = releaseFolder(commit);
  return (app) => join(folder, 'dist', app, 'main.js');
}

/** A release as its own commit builds it, with its own dependencies. It is kept in .cache. */
export function releaseFolder(commit: string): string {
  const folder = join(packageRoot(), '.cache', 'releases', commit);
  const finished = join(folder, 'built');
  if (!existsSync(finished)) {
    console.log(`Building release ${commit}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execFileSync('git', ['archive', commit, '--output', join(folder, 'source.tar')], { cwd: packageRoot() });
    const run = (command: string, ...args: string[]): unknown =>
      execFileSync(command, args, { cwd: folder, stdio: 'pipe' });
    run('tar', '-xf', 'source.tar');
    run('npm', 'ci', '--ignore-scripts');
    run('npm', 'run', 'build');
    writeFileSync(finished, '');
  }
  return folder;
}
