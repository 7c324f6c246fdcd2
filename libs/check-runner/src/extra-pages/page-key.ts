import { siteOf } from '@gotalt/crawl-policy';

/** Java's ";jsessionid=…" and ASP.NET's "/(S(…))". */
const SESSION_IN_PATH = /;\w{0,10}(?:sess|sid)\w{0,10}=[^/;]*|\/\((?:[A-Z]\(\w+\))+\)/gi;
const INDEX_FILE = /\/(?:(?:index|default)\.(?:html?|php|aspx?|jsp))?$/i;

/** Parameters that say who came, or from where, and not what to show. */
const OF_THE_VISIT =
  /^(?:utm_\w+|\w*clid|mc_[ce]id|_g[al]|ref|ref_src|replytocom|(?:j|php|asp)?sess(?:ion)?_?id\w*|oscsid|zenid|cfid|cftoken)(?:=|$)/i;
/** With a short value these may name a story, a search or a conference's session. */
const SESSION_TOKEN = /^(?:s|sid|sess|session|\w+_sid)=(?=.*\d)[a-z\d]{16,}$/i;

export function pathWithoutSession({ pathname }: URL): string {
  return pathname.replace(SESSION_IN_PATH, '');
}

/** The same for addresses that are one page in all but scheme, www, a last slash, an index file, session or tracking. */
export function pageKey(address: URL | string): string {
  const url = new URL(address);
  const query = url.search
    .slice(1)
    .split('&')
    .filter((parameter) => parameter !== '' && !OF_THE_VISIT.test(parameter) && !SESSION_TOKEN.test(parameter));
  return `${siteOf(url)}:${url.port}${pathWithoutSession(url).replace(INDEX_FILE, '')}?${query.sort().join('&')}`;
}
