import { audit } from '../test/audit.spec.helper';

const fingerprints = (html) => audit(html).findings.map(({ fingerprint }) => fingerprint);

it('stays what stored results hold', () => {
  expect(fingerprints('<img src="/oak.jpg">')).toEqual(['v1:c9776fe7226786e8']);
});

it.each([
  ['text and markup around it', '<img src="/oak.jpg">', '<p>Sale</p>\n<main><img class="wide" src="/oak.jpg"></main>'],
  ['a cache buster', '<img src="/oak.jpg?v=1">', '<img src="/oak.jpg?v=2">'],
  ['a build hash', '<img src="/oak.3fa4b21c.jpg">', '<img src="/oak.77e0d1a9.jpg">'],
  ['a session token', '<a href="/cart?id=3&sid=a"></a>', '<a href="/cart?id=3&sid=b"></a>'],
  ['a generated id', '<button id=":r1:" class="a b"></button>', '<button id=":r7:" class="b a"></button>'],
])('survives %s', (_, before, after) => {
  expect(fingerprints(before)).toHaveLength(1);
  expect(fingerprints(after)).toEqual(fingerprints(before));
});

it('survives a new fault of the same rule before it', () => {
  const [old] = fingerprints('<input name="town">');
  expect(fingerprints('<input name="street"><input name="town">')).toEqual([expect.not.stringContaining(old), old]);
});

it('differs for each finding of a page, even of twins', () => {
  const html = '<img><img><a href="/?id=1"></a><a href="/?id=2"></a><p aria-a="1" aria-b="2"></p>';
  expect(new Set(fingerprints(html)).size).toBe(6);
});
