/** The first code, such as ECONNREFUSED, that an error or one of its causes has. */
export function errorCodeOf(error: unknown): string | undefined {
  const { code, cause } = (error ?? {}) as { code?: unknown; cause?: unknown };
  if (typeof code === 'string') return code;
  return cause === undefined ? undefined : errorCodeOf(cause);
}
