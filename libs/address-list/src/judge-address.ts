import { MAX_ADDRESS_LENGTH, parseAddress } from '@gotalt/crawl-policy';

export type Judged = { usable: true; url: string | undefined } | { usable: false; problem: string };

export const NOT_UTF8 = 'holds characters that are not UTF-8. Save the file as UTF-8 ("CSV UTF-8" in Excel).';

const HOST = /^(?:[a-z\d_.-]+|\[.+\])$/;
const DOMAIN = /\.(?:[a-z]{2,}|xn--[a-z\d-]+)\.?$|^localhost$/;
const TYPED_IP_ADDRESS = /^(?:\d+(?:\.\d+){3}|\[.+\])(?:[:/?#]|$)/;

/**
 * Stricter than `parseAddress`, which takes any word or number for a host name. In a list, `Acme` and `3.5` are
 * a name and a rating, and the URL parser would join what a tab parts.
 */
export function judgeAddress(text: string, allowPaths: boolean): Judged {
  if (text === '') return refuse('The row has no address.');
  if (text.includes('\uFFFD')) return refuse(`The address ${NOT_UTF8}`);
  if (/\p{Cc}/u.test(text)) return refuse('The address holds a tab, a line break or a control character.');
  if (/\shttps?:\/\//i.test(text)) return refuse('The address must stand alone on its line or in its cell.');
  if (/^[^\s/:@]+@[^/]+$/.test(text)) return refuse('This is an email address, not a web address.');
  if (allowPaths && /^\/(?!\/)/.test(text) && text.length <= MAX_ADDRESS_LENGTH)
    return { usable: true, url: undefined };

  const parsed = parseAddress(text);
  if (!parsed.usable) return parsed;
  const { hostname, href } = parsed.url;
  if (HOST.test(hostname) && (!parsed.schemeAssumed || DOMAIN.test(hostname) || TYPED_IP_ADDRESS.test(text))) {
    return { usable: true, url: href };
  }
  return refuse(
    allowPaths ? 'This is neither a web address nor a path that starts with /.' : 'This is not a web address.',
  );
}

function refuse(problem: string): Judged {
  return { usable: false, problem };
}
