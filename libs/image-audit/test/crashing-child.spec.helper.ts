// A child process that dies as its job's bytes tell it to, and otherwise finds no image.
import { serveJobs } from '../src/sandbox/serve-jobs';

function faultyStep() {
  throw new TypeError('A bug of ours');
}

serveJobs(async function* ({ bytes, preview }) {
  const order = Buffer.from(bytes ?? preview).toString();
  if (order === 'throw') faultyStep();
  if (order.startsWith('SIG')) {
    process.stderr.write(`${'noise\n'.repeat(2000)}last words`, () => process.kill(process.pid, order));
    await new Promise(() => undefined);
  }
  yield {};
});
