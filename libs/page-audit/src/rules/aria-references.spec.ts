import { describeRule, findingsOf } from '../../test/audit.spec.helper';

describeRule('aria-reference-missing', {
  review: ['<button aria-controls="#cart">Cart</button><div id="cart"></div>', '<input aria-describedby="hint">'],
  fine: [
    '<input aria-describedby="error hint"><p id="hint">Your town</p>',
    '<button aria-controls="menu" aria-expanded="false">Menu</button>',
    '<input aria-describedby="">',
    '<input aria-describedby="hint" hidden>',
  ],
});

it('fails a control that ARIA requires to name what it controls', () => {
  expect(
    findingsOf('aria-reference-missing', '<input role="combobox" aria-expanded="true" aria-controls="a">'),
  ).toMatchObject([{ severity: 'SEVERITY_ERROR', actRules: ['in6db8'], wcag: [] }]);
});
