import { readableLog } from './readable-log';

const line = (fields) => JSON.stringify({ time: 'now', service: 'web', pid: 1, ...fields });

it("shows a warning with its fields, and an error's message without its stack", () => {
  const warning = line({ level: 'warn', msg: 'It failed', tries: 2, err: { message: 'No route', stack: 'at...' } });
  expect(readableLog('web', warning, false)).toBe('warn: It failed  tries=2  err=No route');
});

it('shows what services do only when asked, and never their routine', () => {
  expect(readableLog('web', line({ level: 'info', msg: 'Checked' }), true)).toBe('Checked');
  expect(readableLog('web', line({ level: 'info', msg: 'Checked' }), false)).toBeUndefined();
  expect(readableLog('web', line({ level: 'info', msg: 'Ready' }), true)).toBeUndefined();
});

it("shows a line that is not JSON, and keeps a site's text from steering the terminal", () => {
  expect(readableLog('web', 'Segmentation fault', false)).toBe('Segmentation fault');
  expect(readableLog('web', line({ level: 'warn', msg: 'Odd', url: '\x1b[2J\n' }), false)).not.toMatch(/\p{Cc}/u);
});
