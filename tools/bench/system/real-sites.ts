import { readdirSync, readFileSync } from 'node:fs';
import { crc32, gzipSync } from 'node:zlib';
import { send, startSite, type ScriptedSite } from '@gotalt/testing/scripted-site';
import { outsideData } from '../../outside-data';

/** Sites on which every address is one of the saved real pages, gzipped as real servers send them. */
export function startRealSites(): Promise<ScriptedSite> {
  const pages = readdirSync(outsideData('pages')).map((name) => gzipSync(readFileSync(outsideData('pages', name))));
  return startSite({
    '/robots.txt': 'User-agent: *\nDisallow: /private/\n',
    '*': (response, { headers, url = '' }) => {
      const body = pages[crc32(`${headers.host ?? ''}${url}`) % pages.length];
      send(response, { headers: { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'gzip' }, body });
    },
  });
}
