/** Each has its own streams and concurrency, so that a backlog never delays a visitor. */
export const QUEUES = ['public', 'monitoring', 'research'] as const;

export type Queue = (typeof QUEUES)[number];

const PREFIXES: Record<Queue, string> = {
  public: 'gotalt.v1.check',
  monitoring: 'gotalt.internal.monitoring',
  research: 'gotalt.internal.research',
};

export function requestSubject(queue: Queue): string {
  return `${PREFIXES[queue]}.request`;
}

export function resultSubject(queue: Queue, requestId: string): string {
  return `${PREFIXES[queue]}.result.${requestId}`;
}

/** A request id is one token of a subject, so it can hold nothing that NATS gives a meaning to. */
export function isRequestId(value: unknown): value is string {
  return typeof value === 'string' && /^[A-Za-z0-9_-]{1,64}$/.test(value);
}
