import { parseAddress, siteOf } from '@gotalt/crawl-policy';
import { plainText } from '@gotalt/report/plain-text';
import { CommandError, EXIT } from '../../exit';

/** URL parsers take these in a host name, but whoever types them means a pattern or a list, which would match nothing. */
const NOT_ONE_NAME = /[*,;"'(){}]/;

export function readSite(typed: string): { site: string; url: URL } {
  const address = parseAddress(typed);
  const refusal = (problem: string): CommandError =>
    new CommandError(EXIT.usage, `"${plainText(typed.slice(0, 100))}" is not a site. ${problem}`);
  if (!address.usable) throw refusal(address.problem);
  if (NOT_ONE_NAME.test(address.url.hostname)) throw refusal('Give one name, such as example.com, with no wildcard.');
  return { site: siteOf(address.url), url: address.url };
}
