import { createLogger } from './logger';

function logOf(fields, message = 'Something') {
  const lines = [];
  createLogger('web', { write: (line) => lines.push(line) }).error(fields, message);
  return lines[0];
}

it('writes an error with its cause, and nothing else that hangs on it', () => {
  const cause = Object.assign(new Error('WRONGPASS'), { command: { name: 'auth', args: ['hunter2'] } });
  const line = logOf({ err: new Error('No Redis', { cause }) });
  expect(JSON.parse(line)).toMatchObject({
    level: 'error',
    service: 'web',
    err: { message: 'No Redis', cause: { message: 'WRONGPASS' } },
  });
  expect(line).not.toContain('hunter2');
});

it('leaves out secret fields, and the credentials in a URL', () => {
  const line = logOf({ password: 'hunter2', headers: { authorization: 'hunter2' } }, 'redis://me:hunter2@host/1');
  expect(line).not.toContain('hunter2');
  expect(JSON.parse(line).msg).toBe('redis://host/1');
});

it('leaves an @ in a path or query alone', () => {
  const url = 'https://example.com/@me?to=a@b';
  expect(JSON.parse(logOf({ url })).url).toBe(url);
});
