export interface QueuePolicy {
  subjectPrefix: string;
  requestStream: string;
  /** One for each queue, so that NATS permissions can give a caller public results and no others. */
  resultStream: string;
  /** Nobody is waiting for it, so it gets only the processor time and memory that public checks leave. */
  background: boolean;
  /** Only its issuer may repeat a request that may have reached a site: two layers of retry would break the spacing. */
  atMostOnce: boolean;
  /** How many of its checks one page-checker runs at once. */
  concurrencySetting: string;
}

/** Each has its own streams and concurrency, so that a backlog never delays a visitor. */
export const QUEUES = {
  public: {
    subjectPrefix: 'gotalt.v1.check',
    requestStream: 'GOTALT_PUBLIC_REQUESTS',
    resultStream: 'GOTALT_PUBLIC_RESULTS',
    background: false,
    atMostOnce: false,
    concurrencySetting: 'GOTALT_PUBLIC_CONCURRENCY',
  },
  monitoring: {
    subjectPrefix: 'gotalt.internal.monitoring',
    requestStream: 'GOTALT_MONITORING_REQUESTS',
    resultStream: 'GOTALT_MONITORING_RESULTS',
    background: true,
    atMostOnce: true,
    concurrencySetting: 'GOTALT_MONITORING_CONCURRENCY',
  },
  research: {
    subjectPrefix: 'gotalt.internal.research',
    requestStream: 'GOTALT_RESEARCH_REQUESTS',
    resultStream: 'GOTALT_RESEARCH_RESULTS',
    background: true,
    atMostOnce: true,
    concurrencySetting: 'GOTALT_RESEARCH_CONCURRENCY',
  },
} as const satisfies Record<string, QueuePolicy>;

export type Queue = keyof typeof QUEUES;

export const QUEUE_NAMES = Object.keys(QUEUES) as Queue[];

export function requestSubject(queue: Queue): string {
  return `${QUEUES[queue].subjectPrefix}.request`;
}

export function resultSubject(queue: Queue, requestId: string): string {
  return `${QUEUES[queue].subjectPrefix}.result.${requestId}`;
}

/** A request id is one token of a subject, so it can hold nothing that NATS gives a meaning to. */
export function isRequestId(value: unknown): value is string {
  return typeof value === 'string' && /^[A-Za-z0-9_-]{1,64}$/.test(value);
}
