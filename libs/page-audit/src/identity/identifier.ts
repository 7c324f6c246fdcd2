import { crc32 } from 'node:zlib';
import type { Finding } from '@gotalt/contracts';
import { remembering } from '../collections';
import type { Element } from '../dom/element';
import { fingerprint } from '../fingerprint';
import type { Page } from '../page';
import type { Issue } from '../rules/rule';
import { tokens } from '../text';
import { ownPurpose, Regions } from './regions';
import { writtenAddress } from './site-address';
import { pictureOf, subjectOf, type Subject } from './subject';
import { Surroundings } from './surroundings';
import { packTraits } from './traits';

const MAX_VALUE_LENGTH = 300;

/** Gives the findings of one page their fingerprints and traits. docs/changes.md says what goes into them, and why. */
export class Identifier {
  private readonly regions = new Regions();
  private readonly surroundings: Surroundings;
  private readonly twins = new Map<string, number>();

  /** A sum, so that their order does not matter. */
  private readonly peersOf = remembering((tagName: string) => {
    const peers = this.page.tagged(tagName).filter((peer) => !writtenAddress(peer));
    const looks = (peer: Element): string => `${markupOf(peer)} ${pictureOf(peer, this.page)}`;
    return String(peers.reduce((sum, peer) => sum + crc32(`${looks(peer)} ${this.surroundings.caption(peer)}`), 0));
  });

  constructor(private readonly page: Page) {
    this.surroundings = new Surroundings(page);
  }

  identify(rule: string, { element, detail = '', sharedText }: Issue): Pick<Finding, 'fingerprint' | 'traits'> {
    const { surroundings } = this;
    const kind = `${element.tagName} ${element.inputType ?? ''} ${detail}`;
    const landmarks = sharedText === undefined ? this.regions.landmarksAround(element) : '';
    const { name, gist, content, isAnonymous } =
      sharedText === undefined ? subjectOf(element, this.page, landmarks === '') : textAsSubject(sharedText);
    const purpose = isAnonymous ? this.purposeOf(element, name) : '';
    const region = `${landmarks} ${purpose}`;
    // With nothing else to go by, a list or a table in the page's own content is known by how it begins.
    const opening = name || landmarks || purpose ? '' : this.openingOf(element);

    // Elements that nothing tells apart are numbered, which keeps fingerprints unique within the page.
    const identity = JSON.stringify([rule, kind, name || opening, region]);
    const twin = this.twins.get(identity) ?? 0;
    this.twins.set(identity, twin + 1);

    return {
      fingerprint: fingerprint(rule, kind, name || opening, region, String(twin)),
      traits: packTraits({
        kind,
        name,
        gist,
        content: content || surroundings.inside(element),
        markup: markupOf(element),
        region,
        caption: surroundings.caption(element),
        before: surroundings.before(element),
        after: surroundings.after(element),
        placeInRow: String(surroundings.placeInRow(element)),
        peers: isAnonymous && !surroundings.inside(element) ? this.peersOf(element.tagName) : '',
      }),
    };
  }

  /** A picture says what a control is for better than its classes do. */
  private purposeOf(element: Element, picture: string): string {
    return (picture ? '' : ownPurpose(element)) || this.regions.purposeAround(element);
  }

  private openingOf(element: Element): string {
    const holdsPage = [this.page.tagged('main')[0], this.page.tagged('h1')[0]].some(
      (part) => part && element.contains(part),
    );
    return holdsPage ? '' : this.surroundings.inside(element);
  }
}

function textAsSubject(text: string): Subject {
  return { name: text, gist: text, content: text, isAnonymous: false };
}

function markupOf({ attrs }: Element): string {
  return (
    attrs
      .filter(({ name }) => name === 'class' || name === 'style' || name.startsWith('data-'))
      .map(({ name, value }) => `${name}=${tokens(value.slice(0, MAX_VALUE_LENGTH)).sort().join(' ')}`)
      .sort()
      .join() || 'none'
  );
}
