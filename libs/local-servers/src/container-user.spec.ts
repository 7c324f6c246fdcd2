import { containerUser } from './container-user';

it.each([
  ['a rootless engine', ['name=seccomp,profile=builtin', 'name=rootless', 'name=cgroupns'], '0:0'],
  ['an ordinary engine', ['name=apparmor', 'name=seccomp,profile=builtin'], '1000:100'],
  ['an engine that lists no options', null, '1000:100'],
])('writes as this user under %s', (_engine, SecurityOptions, user) => {
  expect(containerUser({ SecurityOptions }, 1000, 100)).toBe(user);
});
