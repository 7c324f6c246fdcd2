import { installAdvice } from './install-advice';

it.each([
  ['linux', 'apt-get', 'sudo apt-get install nats-server redis-server'],
  ['linux', 'dnf', 'sudo dnf install'],
  ['linux', 'none', 'https://nats.io/download/'],
  ['darwin', 'none', 'brew install nats-server redis'],
  ['win32', 'none', 'WSL'],
])('on %s with %s, says "%s"', (platform, tool, advice) => {
  expect(installAdvice(platform, (name) => name === tool)).toContain(advice);
});
