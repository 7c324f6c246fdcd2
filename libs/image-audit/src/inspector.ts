import {
  ATTRIBUTES,
  collectFetch,
  endingOf,
  ImageResult,
  METRICS,
  NOT_MODIFIED,
  PageImage,
  type Cancellable,
  type FetchCalls,
  type FetchRequest,
  type FetchResponse,
  type InspectImageRequest,
  type InspectImageResponse,
  type Outcome,
} from '@gotalt/contracts';
import { isKind, queueOf } from '@gotalt/crawl-policy';
import { domainOf } from '@gotalt/crawl-policy/domain';
import { acquireAll, KeyedSlots, ReadAhead, Slots, type Release } from '@gotalt/flow-control';
import { EDITION } from '@gotalt/page-audit/editions';
import { shownAddress } from '@gotalt/page-audit/image-keys';
import { createTimer, inSpan, traceWait } from '@gotalt/tracing';
import { IMAGE_ATTRIBUTES } from './attributes';
import { ByteBudget } from './byte-budget';
import { decodeDataAddress, isDataAddress } from './data-address';
import { broken, type Examination } from './examination';
import { examine } from './examine';
import { findingOf } from './finding';
import type { Decoded, DecodeJob, Product } from './jobs';
import { judgeFailure } from './judge';
import { knowledgeOf, needsThumbnail, recall } from './knowledge';
import type { Run } from './sandbox/sandbox';
import type { SandboxPool } from './sandbox/sandbox-pool';
import type { Tenant } from './sandbox/shares';
import type { ImageSettings } from './settings';

export interface InspectorParts {
  gateway: Pick<FetchCalls, 'fetch'>;
  decoders: SandboxPool<DecodeJob, Decoded>;
  settings: ImageSettings;
}

/** Answers in order, and ends at the first fetch that fails. */
export type Inspector = (requests: InspectImageRequest[], call: Cancellable) => AsyncGenerator<InspectImageResponse>;

type Question = InspectImageRequest & { image: PageImage; recalled: Examination | undefined };

/** One domain's images may have this part of the slots for downloads. */
const DOMAINS_SHARE = 1 / 4;

/** Gets an image's bytes, and only then waits for a decoder, so that a slow site holds none. */
export function createInspector({ gateway, decoders, settings }: InspectorParts): Inspector {
  const inHand = new Slots(settings.GOTALT_IMAGE_DOWNLOADS);
  const domains = new KeyedSlots(Math.ceil(settings.GOTALT_IMAGE_DOWNLOADS * DOMAINS_SHARE));
  const budget = new ByteBudget(settings.GOTALT_IMAGE_BUDGET_MIB * 1024 * 1024);
  const maxPixels = settings.GOTALT_IMAGE_MAX_MEGAPIXELS * 1e6;
  const startTiming = createTimer(METRICS.imageJobs);

  function decode(job: DecodeJob, tenant: Tenant, signal: AbortSignal): Promise<Run<Decoded>> {
    return inSpan('decode image', {}, async (span) => {
      const record = startTiming();
      const run = await decoders.run(job, tenant, signal);
      record({ [ATTRIBUTES.imageJob]: 'decode', [ATTRIBUTES.reason]: run.stopped ?? 'none' });
      const header = run.answer?.header;
      span.setAttributes({
        [IMAGE_ATTRIBUTES.bytes]: job.bytes.length,
        [IMAGE_ATTRIBUTES.format]: header?.format,
        [IMAGE_ATTRIBUTES.pixels]: header && header.width * header.height,
        [IMAGE_ATTRIBUTES.stopped]: run.stopped,
      });
      return run;
    });
  }

  async function look(request: Question, bytes: Buffer, signal: AbortSignal, outcome?: Outcome): Promise<Examination> {
    const { image, check, site = '', wantPreview, monitored } = request;
    const tenant = { site, background: check && isKind(check.kind) && queueOf(check.kind).background };
    const lookFor = async (product: Product): Promise<Examination> => {
      const seen = await examine(
        image,
        bytes,
        { maxPixels, product, decode: (job) => decode(job, tenant, signal) },
        outcome,
      );
      return { ...seen, facts: { ...seen.facts, sizeBytes: bytes.length } };
    };
    if (!monitored || monitored.brokenRules.length > 0) return lookFor(wantPreview ? 'preview' : 'thumbnail');
    const seen = await lookFor('facts');
    return seen.sound && needsThumbnail(monitored, seen) ? lookFor('thumbnail') : seen;
  }

  async function inspect(
    request: Question,
    fetch: () => AsyncIterable<FetchResponse>,
    signal: AbortSignal,
  ): Promise<InspectImageResponse> {
    const { image, site = '', recalled } = request;
    const holding = budget.open(signal);
    let release: Release | undefined;
    /** An image takes a slot only once its bytes begin to arrive, so that a host which hangs holds none. */
    async function hold(totalBytes: number, from: string): Promise<void> {
      release ??= await traceWait(
        "a download's slot",
        acquireAll(
          () => domains.acquire(domainOf(from), signal),
          () => inHand.acquire(signal),
        ),
      );
      await traceWait('memory for a download', holding.grow(totalBytes));
    }

    try {
      if (isDataAddress(image.url)) {
        await hold(image.url.length, site);
        const bytes = await decodeDataAddress(image.url);
        return answer(request, bytes ? await look(request, bytes, signal) : broken('The data: address is malformed.'));
      }
      const { body, outcome } = await collectFetch(fetch(), (size, head) =>
        hold(size, URL.parse(head?.finalUrl ?? '')?.hostname ?? site),
      );
      if (outcome.failure) return answer(request, { facts: {}, problems: judgeFailure(outcome) }, outcome);
      const isUnchanged = recalled && outcome.httpStatus === NOT_MODIFIED;
      return answer(request, isUnchanged ? recalled : await look(request, body, signal, outcome), outcome);
    } finally {
      holding.release();
      release?.();
    }
  }

  return async function* (requests, { signal }) {
    const questions = requests.map(({ image = PageImage.create(), ...rest }) => ({
      ...rest,
      image,
      recalled: recall(image, rest.monitored),
    }));
    const fetches = new ReadAhead<Question, FetchResponse>(
      (question, following) => gateway.fetch(fetchRequest(question, following), { signal }),
      ({ outcome }) => outcome !== undefined,
    );
    try {
      for (const [at, question] of questions.entries()) {
        const following = questions.slice(at + 1).filter(({ image }) => !isDataAddress(image.url));
        const inspected = await inspect(question, () => fetches.answer(question, following), signal);
        yield inspected;
        if (inspected.outcome?.failure) return;
      }
    } finally {
      await fetches.close();
    }
  };
}

function fetchRequest(question: Question, following: Question[]): FetchRequest {
  const addressOf = ({ image, monitored, recalled }: Question) => ({
    url: image.url,
    validator: recalled && monitored?.knowledge?.validator,
  });
  const { purpose, check, site: pageSite } = question;
  const addresses = following.map(addressOf);
  return {
    ...addressOf(question),
    purpose,
    check,
    pageSite,
    following: addresses.length > 0 ? { addresses } : undefined,
  };
}

function answer({ image, monitored }: Question, examined: Examination, outcome?: Outcome): InspectImageResponse {
  const { facts, problems, preview } = examined;
  const result = ImageResult.create({
    ...image,
    url: shownAddress(image.url),
    finalUrl: outcome?.finalUrl,
    httpStatus: outcome?.httpStatus,
    ...endingOf(outcome?.failure),
    ...facts,
    findings: problems.map((problem) => findingOf(problem, image)),
    edition: EDITION,
    knowledge: monitored && knowledgeOf(image, monitored, examined, outcome?.validator),
  });
  return { result, outcome, preview: preview ?? new Uint8Array() };
}
