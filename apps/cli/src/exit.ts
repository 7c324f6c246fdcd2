export const EXIT = {
  done: 0,
  /** A condition that the user asked to fail on. */
  condition: 1,
  /** Bad usage or input. */
  usage: 2,
  /** The site blocked or failed the check. */
  site: 3,
  /** One of our services failed. */
  service: 4,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Ends a command with a message that is the whole story, so no stack trace is shown. */
export class CommandError extends Error {
  constructor(
    readonly exitCode: ExitCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
