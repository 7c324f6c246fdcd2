// What a monitoring check leaves for the next, so that a page which has not changed need not be sent or audited again.
import type { Outcome, PageKnowledge } from '@gotalt/contracts';
import { EDITION } from '@gotalt/page-audit/editions';
import type { Check } from './check';
import type { AuditedPage } from './read-page';

/** It is stored with the report and travels in the next request. A page that has more is read whole each time. */
const MAX_JSON_LENGTH = 256 * 1024;

export function knowledgeFrom({ validator }: Outcome, reading: AuditedPage): PageKnowledge | undefined {
  const { digest, imageCandidates: images, notes } = reading;
  if ((!validator && !digest) || JSON.stringify(reading).length > MAX_JSON_LENGTH) return undefined;
  return { validator, digest: digest ?? '', images, notes, page: undefined };
}

/** The last check's audit, unless it was made under other rules than ours. */
export function knownReading({ knowledge }: Check): AuditedPage | undefined {
  if (knowledge?.page?.edition?.number !== EDITION.number) return undefined;
  const { title, language, condition, stubTarget, shape, findings, totals, edition } = knowledge.page;
  return {
    page: {
      title,
      language,
      condition,
      stubTarget,
      shape,
      findings,
      totals,
      edition,
      headings: [],
      links: [],
      images: [],
    },
    imageCandidates: knowledge.images,
    notes: knowledge.notes,
    extraLinks: [],
    digest: knowledge.digest,
  };
}
