import { figure } from '@gotalt/wording';

export const MAX_ADDRESS_LENGTH = 8000;

const MAX_HOST_LENGTH = 254;

export type ParsedAddress =
  | {
      usable: true;
      url: URL;
      /** No scheme was typed, so https is a guess and http may be tried after it. */
      schemeAssumed: boolean;
    }
  | { usable: false; problem: string };

/** `example.com:8080` starts like a scheme, but digits after the colon make it a port. */
const SCHEME = /^([a-z][a-z\d+.-]*):(?!\d+(?:[/?#]|$))/i;

/** Reads an address as people type it: with no scheme, spaces around it, upper case or a fragment. */
export function parseAddress(typed: string): ParsedAddress {
  const text = typed.trim();
  if (text === '') return { usable: false, problem: 'The address is empty.' };
  if (text.length > MAX_ADDRESS_LENGTH) return tooLong;

  const schemeAssumed = !SCHEME.test(text);
  if (schemeAssumed && /^[/\\](?!\/)/.test(text)) {
    return { usable: false, problem: 'The address is only a path: it needs the name of its site.' };
  }
  const url = URL.parse(schemeAssumed ? `https://${text}` : text);
  if (!url) return { usable: false, problem: 'The address is not a valid web address.' };

  const parsed = requestable(url);
  return parsed.usable ? { ...parsed, schemeAssumed } : parsed;
}

/** Says whether an absolute address is one that GotAltBot could request, and drops its fragment. */
export function requestable(url: URL): ParsedAddress {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    return { usable: false, problem: 'Only http and https addresses can be read.' };
  }
  if (url.username !== '' || url.password !== '') {
    return { usable: false, problem: 'The address holds a user name or password, and GotAltBot never signs in.' };
  }
  if (url.hostname.length > MAX_HOST_LENGTH || /^\.|\.\./.test(url.hostname)) {
    return { usable: false, problem: 'The address has no valid host name.' };
  }
  url.hash = '';
  return url.href.length > MAX_ADDRESS_LENGTH ? tooLong : { usable: true, url, schemeAssumed: false };
}

const tooLong: ParsedAddress = {
  usable: false,
  problem: `The address is longer than ${figure(MAX_ADDRESS_LENGTH)} characters.`,
};
