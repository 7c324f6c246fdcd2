import { CheckRequest } from '@gotalt/contracts';
import { kindNamed, KINDS } from '@gotalt/crawl-policy';
import { createGateway, gatewaySettings } from '@gotalt/guarded-fetch';
import { createImageService, imageSettings } from '@gotalt/image-audit';
import { createRobotsService } from '@gotalt/robots-cache';
import { settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { buildPrograms } from '../../image-audit/test/programs.spec.helper';
import { parseRequest, rejectedResult, runCheck, runnerSettings } from '../src';
import { readPage } from '../src/read-page';

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

// Starting its decoders takes a while, so one image service serves every test of a file.
let currentGateway;
const images = createImageService({
  gateway: { fetch: (...call) => currentGateway.fetch(...call) },
  settings: imageSettings.parse({}),
  programFolder: buildPrograms(),
});
afterAll(() => images.close());

/** A scripted site that is stopped after the test. */
export async function site(routes, tls = undefined) {
  const started = await startSite(routes, tls);
  cleanUps.push(() => started.stop());
  return started;
}

/** The services' real cores in one process, with every name leading to loopback and only `sites` allowed. */
export function rig(sites, { env = {}, now = undefined, ca = undefined, holds = undefined } = {}) {
  const variables = { ...settingsFor(...[sites].flat()), ...env };
  const records = [];
  const robots = createRobotsService({ gateway: { fetchRobots: (...call) => gateway.fetchRobots(...call) }, now });
  const gateway = createGateway({
    settings: gatewaySettings.parse(variables),
    robots,
    ca,
    holds,
    onRequest: (record) => records.push(record),
  });
  currentGateway = gateway;
  cleanUps.push(() => (robots.close(), gateway.close()));

  const services = {
    gateway,
    robots,
    images,
    readPage: async (job) => readPage(job),
    onFault(error) {
      throw error;
    },
  };

  /** `name` is a kind as people write it, such as `free-scan`. */
  async function check(name, url, more = {}) {
    const kind = kindNamed(name);
    const request = parseRequest(JSON.stringify(CheckRequest.create({ kind, url, ...more })), {
      queue: KINDS[kind].queue,
      fallbackId: 'test',
      defaultDeadline: new Date(Date.now() + 600_000),
    });
    if ('problem' in request) return rejectedResult(request);
    return runCheck(request, { services, settings: runnerSettings.parse(variables) });
  }

  return { check, services, records };
}

/** A site and a rig for it, which is what most tests need. */
export async function scene(routes, options = {}) {
  const server = await site(routes);
  return { site: server, ...rig(server, options) };
}
