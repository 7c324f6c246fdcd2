const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** npm passes on a Ctrl-C that the terminal has already sent us, so one press may arrive twice. */
const ECHO_MS = 1000;

/** Calls `stop` at the first signal, and `hurry` at a later one. Returns the function that stops listening. */
export function onStopSignals(stop: () => void, hurry: () => void): () => void {
  let firstAt: number | undefined;
  const listener = (): void => {
    if (firstAt === undefined) stop();
    else if (performance.now() - firstAt > ECHO_MS) hurry();
    firstAt ??= performance.now();
  };
  for (const signal of SIGNALS) process.on(signal, listener);
  // Once the terminal has closed, every write to it fails.
  process.stderr.on('error', () => undefined);

  return () => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
}
