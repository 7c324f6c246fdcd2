import { randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import { parseRequest, rejectedResult, runCheck, runnerSettings, type Services } from '@gotalt/check-runner';
import { readPage } from '@gotalt/check-runner/read-page';
import type { NewCheck } from '@gotalt/client';
import type { CheckResult } from '@gotalt/contracts';
import { DAY_MS, KINDS, type Kind } from '@gotalt/crawl-policy';
import { createImageService, imageSettings } from '@gotalt/image-audit';
import { plainText } from '@gotalt/report/plain-text';
import { readSettings } from '@gotalt/service-kit/read-settings';
import { withFetchers, type Environment } from '../../one-process';
import { printAside } from '../../output';
import { withProgress } from '../../progress';

/** Runs a check with the services' own cores, and no servers. */
export async function checkInProcess(
  { lists = false, ...request }: NewCheck & { kind: Kind; lists?: boolean },
  env: Environment = process.env,
): Promise<CheckResult> {
  const settings = { ...readSettings(runnerSettings, env), ...readSettings(imageSettings, env) };
  const check = parseRequest(JSON.stringify(request), {
    queue: KINDS[request.kind].queue,
    fallbackId: randomUUID(),
    // The person who asked is still here.
    defaultDeadline: new Date(Date.now() + DAY_MS),
  });
  if ('problem' in check) return rejectedResult(check);

  return withFetchers(async ({ gateway, robots }) => {
    const images = createImageService({
      gateway,
      settings,
      programFolder: __dirname,
      warn: (fields, message) => printAside(plainText(`${message}: ${inspect(fields)}`)),
    });
    const services: Services = {
      gateway,
      robots,
      images,
      readPage: (job) => Promise.resolve({ ...job, lists }).then(readPage),
      onFault: (error) => printAside(plainText(inspect(error))),
    };
    try {
      return await withProgress('Checking', (progress) =>
        runCheck(check, {
          services,
          settings,
          onRequest: (url) => progress.update(`Reading ${plainText(url.slice(0, 200))}`),
        }),
      );
    } finally {
      await images.close();
    }
  }, env);
}
