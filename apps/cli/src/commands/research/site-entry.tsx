import type { Evidence, ResearchSite } from '@gotalt/contracts';
import { Address, plainText, SiteText } from '@gotalt/report';
import type { VNode } from 'preact';
import { figure, siteSummary, statusWord } from './wording';

export const SITE_CSS = `
.site { margin-top: 1.1rem; padding-top: 1.1rem; border-top: 1px solid var(--line); }
.evidence { display: flex; flex-wrap: wrap; gap: .75rem 1.25rem; margin-top: .75rem; }
.evidence .finding { flex: 1 1 16rem; min-width: 0; margin: 0; }
.evidence .thumbnail { width: 9rem; }
`;

/** Anything else would make the reader's browser ask a site, or run an SVG. */
const RASTER_DATA = /^data:image\/(webp|png|jpeg);base64,[A-Za-z0-9+/]+=*$/;

const TONES = { checked: 'good', blocked: 'warning', failed: 'error', 'not checked': '' };

export function StatusBadge({ site }: { site: ResearchSite }): VNode {
  const word = statusWord(site);
  return <span class={`badge ${TONES[word]}`}>{plainText(site.reason ? `${word}: ${site.reason}` : word)}</span>;
}

/** What became of a site, and its most telling finding. */
export function SiteOutcome({ site }: { site: ResearchSite }): VNode {
  return (
    <>
      <p class="muted">
        <SiteText text={siteSummary(site)} /> {statusWord(site) === 'checked' && <Address url={site.finalUrl} />}
      </p>
      {site.evidence && <ShownEvidence evidence={site.evidence} site={site.site} />}
    </>
  );
}

function ShownEvidence({
  evidence: { finding, occurrences, thumbnail },
  site,
}: {
  evidence: Evidence;
  site: string;
}): VNode | null {
  if (!finding) return null;
  const { rule, severity, wcag, message, snippet, line, selector, advice } = finding;
  const level = severity === 'SEVERITY_ERROR' ? 'error' : 'warning';
  const tags = [occurrences > 1 && `${figure(occurrences)} times`, wcag.length > 0 && `WCAG ${wcag.join(', ')}`];
  return (
    <div class="evidence">
      <div class={`finding ${level}`}>
        <p>
          <span class="badge">{level}</span> <strong>{plainText(rule)}</strong>{' '}
          <span class="tags">{plainText(tags.filter(Boolean).join(' · '))}</span>
        </p>
        <p>{plainText(message)}</p>
        <div class="places">
          {snippet && <code>{plainText(snippet)}</code>}
          <p class="where">{[line > 0 && `Line ${line}`, plainText(selector)].filter(Boolean).join(' · ')}</p>
        </div>
        {advice && (
          <p>
            <strong>What to do:</strong> {plainText(advice)}
          </p>
        )}
      </div>
      {RASTER_DATA.test(thumbnail) && (
        <div class="thumbnail">
          <img src={thumbnail} alt={`What ${plainText(site)} shows there`} />
        </div>
      )}
    </div>
  );
}
