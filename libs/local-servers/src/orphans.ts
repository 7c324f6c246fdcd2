import { spawn } from 'node:child_process';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';

// Each line of input is the whole list. Input ends when this process does, however that comes about.
const WATCHER = 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -s KILL -- $pids';

const pids = new Set<number>();
let watcher: Writable | undefined;

/**
 * Has `pid` killed if this process ends first, even by SIGKILL. A negative number means a process group, as for
 * `kill`. Returns the function that calls it off.
 */
export function killIfOrphaned(pid: number): () => void {
  pids.add(pid);
  tellWatcher();
  return () => {
    pids.delete(pid);
    tellWatcher();
  };
}

function tellWatcher(): void {
  watcher ??= startWatcher();
  watcher.write(`${[...pids].join(' ')}\n`);
  if (pids.size > 0) return;
  watcher.end();
  watcher = undefined;
}

function startWatcher(): Writable {
  const shell = spawn('/bin/sh', ['-c', WATCHER], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  // On a system with no shell we go without.
  shell.on('error', () => undefined).unref();
  if (shell.stdin instanceof Socket) shell.stdin.unref();
  return shell.stdin.on('error', () => undefined);
}
