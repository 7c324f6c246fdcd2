import { collectFetch, DecideResponse } from '@gotalt/contracts';
import { startRawSite } from '@gotalt/testing/raw-site';
import { settingsFor } from '@gotalt/testing/scripted-site';
import { createGateway, gatewaySettings } from '../src';

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

/** A gateway that may reach only `site`, and whose robots service allows everything. */
export function gatewayTo(site, options = {}) {
  const records = [];
  const gateway = createGateway({
    settings: gatewaySettings.parse(settingsFor(site)),
    robots: { decide: async () => DecideResponse.create(), noteThrottle: async () => ({}) },
    onRequest: (record) => records.push(record),
    ...options,
  });
  cleanUps.push(() => gateway.close());
  const read = ({ outcome, head, body }) => ({ ...outcome, head, text: Buffer.from(body).toString('latin1') });
  return {
    records,
    fetch: async (purpose = 'PURPOSE_ENTERED_PAGE', url = site.url()) =>
      read(await collectFetch(gateway.fetch({ url, purpose }, new AbortController()))),
    fetchRobots: async () => read(await gateway.fetchRobots({ origin: site.url() }, new AbortController())),
  };
}

/** A raw site and a gateway to it. Given a string, the site sends that to every request and hangs up. */
export async function scene(answer, options = {}) {
  const site = await startRawSite(typeof answer === 'string' ? (socket) => socket.end(answer, 'latin1') : answer);
  cleanUps.push(() => site.stop());
  return { site, ...gatewayTo(site, options) };
}
