import { CheckResult } from '@gotalt/contracts';
import { encodeResult } from './encode-result';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const encode = (fields, maxBytes) => {
  const encoded = encodeResult(CheckResult.create(fields), maxBytes);
  expect(encoded.length).toBeLessThanOrEqual(maxBytes);
  return JSON.parse(encoded);
};

it('leaves a result that fits as it is', () => {
  expect(encode({ pages: [{ findings: [{ rule: 'image-alt' }] }] }, 5000)).toMatchObject({
    truncated: false,
    pages: [{ truncated: false, findings: [{}] }],
  });
});

it('keeps errors before warnings, and spares short lists', () => {
  const findings = times(2000, (n) => ({
    severity: n < 1990 ? 'SEVERITY_WARNING' : 'SEVERITY_ERROR',
    message: 'é'.repeat(50),
  }));
  const { truncated, pages } = encode(
    { pages: [{ findings }, { status: 'CHECK_STATUS_COMPLETED', findings: findings.slice(0, 3) }] },
    50_000,
  );
  expect(pages[0].findings.filter(({ severity }) => severity === 'SEVERITY_ERROR')).toHaveLength(10);
  expect([truncated, pages[0].truncated, pages[1].truncated, pages[1].findings.length]).toEqual([true, true, false, 3]);
});

it('says that a cut list of discovered pages has more', () => {
  const { discovery } = encode(
    { discovery: { pages: times(5000, (n) => ({ url: `https://site.test/${'a'.repeat(300)}${n}` })) } },
    1_000_000,
  );
  expect(discovery.hasMore).toBe(true);
  expect(discovery.pages.length).toBeGreaterThan(2500);
});

it('fits even when the addresses of skipped pages and images are what is long', () => {
  const skipped = times(200, () => ({ status: 'CHECK_STATUS_BLOCKED', url: 'a'.repeat(8000) }));
  expect(encode({ pages: [{ title: 'Entered' }, ...skipped], images: skipped }, 100_000).pages[0].title).toBe(
    'Entered',
  );
});
