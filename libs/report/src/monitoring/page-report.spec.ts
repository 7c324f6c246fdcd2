import { CheckResult, PageReport } from '@gotalt/contracts';
import { pageReportText } from './page-report';
import { summarise } from './summarise';

const finding = { rule: 'button-name', severity: 'SEVERITY_ERROR', message: 'It has no name.', snippet: '<button>' };
const report = PageReport.create({
  result: CheckResult.create({ url: 'https://oak.test/', pages: [{ findings: [finding], totals: { errors: 1 } }] }),
  comparedWith: '2027-01-04T00:00:00.000Z',
  newlyDetected: { findings: [{ finding }] },
});

it('sums up a newly detected finding without calling it a change', () => {
  expect(summarise(report, true)).toBe(
    'Since the last good check: no change was seen. 1 newly detected finding (button-name) may have been there before. ' +
      'The page has 1 error.',
  );
});

it('lists it apart from new findings', () => {
  const text = pageReportText({ report }, { width: 100 }, 0);
  expect(text).toContain('Newly detected, and may have been there before:\n  error button-name: It has no name.');
  expect(text).not.toContain('New:');
});
