import type { Finding, RobotsRule } from '@gotalt/contracts';
import { cut, figure } from '@gotalt/wording';
import type { ComponentChildren, VNode } from 'preact';
import { plainText } from '../plain-text';
import { endingLabel, missingAlt, quotesRule, rulePlace, wasRead, type Ended } from '../check/wording';

/** A site's own words. Preact escapes them, and `bdi` keeps their direction from spreading to ours. */
export function SiteText({ text }: { text: string }): VNode {
  return <bdi>{plainText(text)}</bdi>;
}

/** A link if the address is http or https, and otherwise only text. */
export function Address({ url }: { url: string }): VNode {
  const text = plainText(cut(url, 160));
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return <span class="address">{text}</span>;
  return (
    <a class="address" href={new URL(url).href} rel="nofollow noreferrer">
      {text}
    </a>
  );
}

export function Alt({ alt }: { alt: string | undefined }): VNode {
  const missing = missingAlt(alt);
  if (missing) return <em class={alt === undefined ? 'lacking' : 'muted'}>{missing}</em>;
  return (
    <q>
      <SiteText text={alt ?? ''} />
    </q>
  );
}

export function RuleLine({ rule }: { rule: RobotsRule }): VNode {
  return (
    <p>
      <code>{plainText(rule.rule)}</code> <span class="muted">in {plainText(rulePlace(rule))}</span>
    </p>
  );
}

/** Why something was not read, if it was not. */
export function Ending({ of }: { of: Ended }): VNode | null {
  if (wasRead(of)) return null;
  const { tone, text } = endingLabel(of);
  return (
    <div class={`notice ${tone}`}>
      <p>
        <strong>{plainText(text)}.</strong> {plainText(of.message)}
      </p>
      {of.robotsRule &&
        (quotesRule(of) ? (
          <p>
            <Address url={of.robotsRule.robotsUrl} />
          </p>
        ) : (
          <RuleLine rule={of.robotsRule} />
        ))}
    </div>
  );
}

/** Owns up to a list that was cut. */
export function Rest({ listed, total = 0 }: { listed: number; total: number | undefined }): VNode | null {
  if (total <= listed) return null;
  return (
    <p class="muted">
      {figure(listed)} of {figure(total)} are listed.
    </p>
  );
}

/** Anything else would make the reader's browser ask a site, or run an SVG. */
export function isSafeThumbnail(address: string): boolean {
  return /^data:image\/(webp|png|jpeg);base64,[A-Za-z0-9+/]+=*$/.test(address);
}

/** How often a finding occurs, and what it says of WCAG. */
export function FindingTags({ total, criteria }: { total: number; criteria: string }): VNode {
  const tags = [total > 1 && `${figure(total)} times`, criteria];
  return <span class="tags">{plainText(tags.filter(Boolean).join(' · '))}</span>;
}

export function Place({ line, selector, snippet }: Pick<Finding, 'line' | 'selector' | 'snippet'>): VNode {
  return (
    <>
      {snippet && <code>{plainText(snippet)}</code>}
      <p class="where">{[line > 0 && `Line ${line}`, plainText(selector)].filter(Boolean).join(' · ')}</p>
    </>
  );
}

export function Advice({ text }: { text: string }): VNode {
  return (
    <p>
      <strong>What to do:</strong> {plainText(text)}
    </p>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Tile({
  tone,
  count,
  name,
  meaning,
}: {
  tone: string;
  count: number;
  name: string;
  meaning: string;
}): VNode {
  return (
    <li class={tone}>
      <strong>{figure(count)}</strong> {name} <small>{meaning}</small>
    </li>
  );
}
