import type { LinkToFollow } from '@gotalt/page-audit';
import { OWN_NAMES } from './link-words';

/** Without a region, codes that more often mean something else, such as "my", "id" and "hr", are left out. */
const LOCALE =
  /^(?:(?:ar|bg|ca|cs|cy|da|de|el|en|es|et|eu|fi|fr|ga|he|hi|hu|it|ja|ko|lt|lv|nb|nl|no|pl|pt|ro|ru|sk|sl|sr|sv|th|tr|uk|vi|zh)(?:[-_](?:[a-z]{2}|han[st]|\d{3}))?)$/i;
const LANGUAGE_PARAMETER = /[?&](?:lang|language|locale|hl|lng)=([\w-]+)/i;

/** The language that an address names, as in "/de/", "/ch/fr/" and "?lang=de"; empty if it names none. */
export function localeOf({ pathname, search }: URL): string {
  const [, first = '', second = ''] = pathname.split('/', 3);
  const named = [LANGUAGE_PARAMETER.exec(search)?.[1] ?? '', first.length === 2 ? second : '', first];
  return named.find((part) => LOCALE.test(part))?.toLowerCase() ?? '';
}

/** Returns a test of whether a link leads from a page to a version of its site in another language. */
export function leavesLanguageOf(page: URL, declared: string): (url: URL, link: LinkToFollow) => boolean {
  const primary = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');
  const pageLocale = localeOf(page);
  // Themes often declare English whatever the content, so the address is believed too.
  const own = [declared, pageLocale].filter(Boolean).map(primary);

  return (url, { words, language }) => {
    const locale = localeOf(url);
    if (locale && pageLocale) return locale !== pageLocale;
    const named = Object.hasOwn(OWN_NAMES, words) ? OWN_NAMES[words] : undefined;
    const target = language || locale || named;
    return target !== undefined && !own.includes(primary(target));
  };
}
