import { collectFetch, FetchResponse } from '@gotalt/contracts';
import { TimeLimit } from '@gotalt/flow-control';
import { CheckSession } from './check-session';

it.each([
  ['repeats a monitoring fetch that no gateway took', true, { calls: 2, reason: undefined }],
  ['does not repeat one that a gateway may have sent', false, { calls: 1, reason: 'interrupted' }],
])('%s', async (_name, neverSent, expected) => {
  let calls = 0;
  const services = {
    gateway: {
      async *fetch() {
        if (++calls === 1) await Promise.reject(new Error('Unavailable'));
        yield FetchResponse.create({ outcome: { httpStatus: 200 } });
      },
    },
    outages: { isReachable: () => true, isOutage: () => true, wasNeverSent: () => neverSent },
  };
  const limit = new TimeLimit(60_000);
  const session = new CheckSession(
    services,
    { kind: 'CHECK_KIND_MONITORING', address: { url: new URL('https://oak.test/') }, deadline: '2100-01-01T00:00:00Z' },
    limit,
  );

  const { outcome } = await session.fetch(
    new URL('https://oak.test/'),
    { purpose: 'PURPOSE_MONITORED_PAGE' },
    collectFetch,
  );
  limit.clear();
  expect({ calls, reason: outcome.failure?.reason }).toEqual(expected);
});
