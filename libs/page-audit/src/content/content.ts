import type { Page } from '../page';
import { readHeadings, type PageHeading } from './headings';
import { readImages, type ImageUse } from './images';
import { readLinks, type PageLink } from './links';

/** What a screen reader lists for its user. Nothing in it is hidden. */
export interface Content {
  headings: readonly PageHeading[];
  links: readonly PageLink[];
  images: readonly ImageUse[];
}

export function readContent(page: Page): Content {
  return { headings: readHeadings(page), links: readLinks(page), images: readImages(page) };
}
