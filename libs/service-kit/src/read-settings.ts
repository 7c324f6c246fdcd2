import type { z } from 'zod';

/** Its message has a line for each wrong variable. It never quotes a value, which may be a secret. */
export class SettingsError extends Error {}

/** An empty variable counts as unset, as that is how charts and compose files leave one out. */
export function readSettings<Schema extends z.ZodType>(
  schema: Schema,
  env: Record<string, string | undefined> = process.env,
): z.output<Schema> {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const result = schema.safeParse(given);
  if (result.success) return result.data;

  const lines = result.error.issues.map(({ path: [variable], message, code }) => {
    if (typeof variable !== 'string') return message;
    if (code === 'invalid_type' && !(variable in given)) return `${variable}: must be set`;
    return `${variable}: ${message.replace(/^Invalid input: expected number, received NaN$/, 'must be a number')}`;
  });
  throw new SettingsError(lines.join('\n'));
}
