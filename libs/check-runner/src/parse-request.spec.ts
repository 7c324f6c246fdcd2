import { parseRequest } from './parse-request';

const arrival = { queue: 'public', fallbackId: 'seq-7', defaultDeadline: new Date('2030-01-01T00:00:00Z') };
const parse = (fields) =>
  parseRequest(JSON.stringify({ kind: 'CHECK_KIND_DEEP_AUDIT', url: 'site.test', ...fields }), arrival);

it('reads what proto3 JSON allows: original field names, enum numbers and nulls', () => {
  expect(parse({ request_id: 'a_B-1', kind: 4, images: null, labels: null, deadline: null })).toMatchObject({
    requestId: 'a_B-1',
    kind: 'CHECK_KIND_HEADINGS',
    images: [],
    labels: {},
    deadline: '2030-01-01T00:00:00.000Z',
  });
});

it('keeps an absent alt and an empty one apart', () => {
  expect(parse({ images: [{ url: '/a' }, { url: '/b', alt: '' }] }).images.map(({ alt }) => alt)).toEqual([
    undefined,
    '',
  ]);
});

it.each([undefined, '', 'a.b', 'a b', '>', 'x'.repeat(65), 7])('gives the id %j the stream sequence', (requestId) => {
  expect(parse({ requestId }).requestId).toBe('seq-7');
});

it.each([
  [{ url: 7 }, "The request's url must be a string."],
  [{ url: undefined }, 'The address is empty.'],
  [{ images: 'a.png' }, "The request's images must be a list."],
  [{ images: [{ url: '/a', alt: 7 }] }, "The request's images[0].alt must be a string."],
  [{ images: [{ url: 'a'.repeat(8001) }] }, "The request's images[0].url is longer than 8,000 characters."],
  [{ images: Array(501).fill({ url: '/a' }) }, "The request's images lists more than the limit of 500 images."],
  [{ labels: { note: 'é'.repeat(2048) } }, "The request's labels hold more than the limit of 4 KiB."],
  [{ labels: { count: 1 } }, "The request's labels.count must be a string."],
  [{ deadline: 'tomorrow' }, "The request's deadline must be an RFC 3339 time."],
])('rejects bad request %#, naming the field', (fields, problem) => {
  expect(parse({ requestId: 'mine', ...fields })).toMatchObject({ requestId: 'mine', problem });
});

it('returns the labels of a request that it rejects', () => {
  expect(parse({ kind: 'nonsense', labels: { order: '12' } })).toMatchObject({
    kind: 'CHECK_KIND_UNSPECIFIED',
    labels: { order: '12' },
  });
});
