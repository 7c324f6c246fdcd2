import { requireBuilt } from './built-apps';

it('refuses only the apps whose builds the target does not depend on', () => {
  expect(() => requireBuilt(['cli', 'web'], 'web,cli')).not.toThrow();
  expect(() => requireBuilt(['cli', 'web', 'scheduler'], 'cli')).toThrow('the build of web or scheduler');
  expect(() => requireBuilt(['cli'], '')).toThrow('the build of cli');
});
