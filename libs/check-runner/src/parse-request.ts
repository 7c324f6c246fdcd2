import {
  checkKindFromJSON,
  ImageKnowledge,
  isRequestId,
  PageKnowledge,
  type CheckKind,
  type Queue,
} from '@gotalt/contracts';
import { ALL_KINDS, isKind, KINDS, MAX_ADDRESS_LENGTH, parseAddress } from '@gotalt/crawl-policy';
import { figure } from '@gotalt/wording';
import { z } from 'zod';
import type { Check } from './check';

const MAX_LISTED_IMAGES = 500;
const MAX_LABEL_BYTES = 4096;

/** What is known of a request that cannot run, so that its result can still be matched to it. */
export interface Rejection {
  requestId: string;
  kind: CheckKind;
  labels: Record<string, string>;
  problem: string;
}

export interface Arrival {
  queue: Queue;
  /** For a request whose own id is missing or unusable. */
  fallbackId: string;
  /** For a request that sets no deadline. */
  defaultDeadline: Date;
}

/** Protocol buffers carry only well-formed text, and JSON can spell half a character. */
const text = z.string('must be a string').transform((value) => value.toWellFormed());

// In proto3 JSON, null stands for a field's default.
const labelsSchema = z
  .record(z.string(), text, 'must map strings to strings')
  .refine(
    (labels) => Buffer.byteLength(Object.entries(labels).flat().join('')) <= MAX_LABEL_BYTES,
    `hold more than the limit of ${MAX_LABEL_BYTES / 1024} KiB`,
  )
  .nullish();

const imageSchema = z.object(
  {
    url: text.refine(
      (url) => url.length <= MAX_ADDRESS_LENGTH || /^data:/i.test(url),
      `is longer than ${figure(MAX_ADDRESS_LENGTH)} characters`,
    ),
    alt: text.nullish().transform((alt) => alt ?? undefined),
  },
  'must be an object',
);

const hopSchema = z.object({
  url: text.refine((url) => URL.canParse(url), 'must be an address'),
  redirectedFrom: text.default(''),
  redirects: z.int().min(0).default(0),
  beganAt: z.iso.datetime({ offset: true }),
});

/** Only the scheduler sends it, as a worker wrote it. */
const keptAs = <Message>(type: { fromJSON(json: unknown): Message }) =>
  z.looseObject({}).transform((json) => type.fromJSON(json));

const imagePlanSchema = z.object({
  tried: z.array(z.uint32()).default([]),
  waiting: z.array(z.uint32()).default([]),
  shared: z.array(text).default([]),
  known: z.array(keptAs(ImageKnowledge)).default([]),
});

const requestSchema = z.object({
  url: text,
  images: z
    .array(z.unknown(), 'must be a list')
    .max(MAX_LISTED_IMAGES, `lists more than the limit of ${MAX_LISTED_IMAGES} images`)
    .pipe(z.array(imageSchema))
    .nullish(),
  labels: labelsSchema,
  deadline: z.iso.datetime({ offset: true, error: 'must be an RFC 3339 time' }).nullish(),
  turn: z.object({ site: text, page: hopSchema.optional(), robots: hopSchema.optional() }).optional(),
  imagePlan: imagePlanSchema.optional(),
  knowledge: keptAs(PageKnowledge).optional(),
});

/** Reads a CheckRequest's proto3 JSON. The generated reader would coerce anything, so it is validated here. */
export function parseRequest(json: string, { queue, fallbackId, defaultDeadline }: Arrival): Check | Rejection {
  const fields = parseObject(json);
  const id = fields?.requestId ?? fields?.request_id;
  const known = {
    requestId: isRequestId(id) ? id : fallbackId,
    kind: checkKindFromJSON(fields?.kind),
    labels: labelsSchema.safeParse(fields?.labels).data ?? {},
  };
  const reject = (problem: string): Rejection => ({
    ...known,
    kind: isKind(known.kind) ? known.kind : 'CHECK_KIND_UNSPECIFIED',
    problem,
  });
  if (!fields) return reject('The request is not a JSON object.');

  const { kind } = known;
  if (!isKind(kind) || KINDS[kind].queue !== queue) {
    const taken = ALL_KINDS.filter((other) => KINDS[other].queue === queue).join(', ');
    return reject(
      `The request's kind is ${isKind(kind) ? 'not taken on this subject' : 'missing or unknown'}. Use one of: ${taken}.`,
    );
  }

  const parsed = requestSchema.safeParse({
    ...fields,
    url: fields.url ?? '',
    turn: queue === 'monitoring' ? (fields.turn ?? undefined) : undefined,
    imagePlan: queue === 'monitoring' ? (fields.imagePlan ?? undefined) : undefined,
    knowledge: queue === 'monitoring' ? (fields.knowledge ?? undefined) : undefined,
  });
  if (!parsed.success) {
    const { path = [], message = '' } = parsed.error.issues[0] ?? {};
    return reject(`The request's ${z.core.toDotPath(path).slice(0, 100)} ${message}.`);
  }
  const { url, images, deadline, turn, imagePlan, knowledge } = parsed.data;
  const address = parseAddress(url);
  if (!address.usable) return reject(address.problem);

  return {
    ...known,
    kind,
    address,
    images: images ?? [],
    turn,
    imagePlan,
    knowledge,
    deadline: toIso(deadline ? new Date(deadline) : defaultDeadline),
  };
}

function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === 'object' && value !== null && !Array.isArray(value)
      ? (value as Record<string, unknown>)
      : undefined;
  } catch {
    return undefined;
  }
}

/** A Timestamp cannot hold every date that JavaScript can. */
function toIso(date: Date): string {
  return new Date(Math.min(Math.max(date.getTime(), 0), Date.UTC(9999, 0))).toISOString();
}
