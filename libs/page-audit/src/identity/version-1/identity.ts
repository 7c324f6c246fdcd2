// Callers have stored fingerprints that were made from this, so nothing here may change.
import type { Element } from '../../dom/element';
import type { Page } from '../../page';
import { imageAddress } from '../image-address';
import { addressV1 } from './fingerprint';

/** Frameworks number their ids afresh for each visit or build. */
const GENERATED_ID = /\d{2}|\d[a-z]+\d|[:«]|^_r_/i;
const MAX_LENGTH = 200;

/**
 * What tells an element from others of its tag, whatever is edited around it: the first that it has of an address, a
 * field name, a lasting id, its text, an image inside it and its classes. Its place in the page is no part of this.
 */
export function identityV1(element: Element, page: Page): string {
  if (element.is('html') || element.is('body')) return '';
  const id = element.attribute('id') ?? '';
  const identity =
    addressOf(element) ||
    element.attribute('name') ||
    (GENERATED_ID.test(id) ? '' : id) ||
    page.names.contentOf(element).slice(0, MAX_LENGTH) ||
    addressOf(page.findInside(element, (inner) => inner.is('img') || inner.tagName === 'use')) ||
    element.tokens('class').sort().join(' ');
  return `${element.tagName} ${identity}`;
}

function addressOf(element: Element | undefined): string | undefined {
  const address = element?.is('img')
    ? imageAddress(element)
    : (element?.attribute('href') ?? element?.attribute('src') ?? element?.attribute('data'));
  // These stand in for an address on links that scripts handle.
  return address === undefined || /^(?:#?$|javascript:)/i.test(address) ? undefined : addressV1(address.trim());
}
