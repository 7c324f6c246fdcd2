import { isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { ageInWords, sizeInWords, type LiveFile } from '@gotalt/robots-tester';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Source } from '../analysis/inputs';
import { sourceOfBytes } from './source-box';

type Answer = { file: LiveFile; body: string } | { message: string };

const TONES = { rules: 'good', 'no-restrictions': 'review', unreadable: 'error' };
const TICK_MS = 10_000;

interface LiveFetchProps {
  api: string;
  /** The site whose file the box holds, if any. */
  shownOrigin: string | undefined;
  onFile: (source: Source) => void;
}

/** Has our server fetch a site's file, which a browser may not do. Only the site's address is sent. */
export function LiveFetch({ api, shownOrigin, onFile }: LiveFetchProps): VNode {
  const [site, setSite] = useState('');
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState('');
  const [last, setLast] = useState<{ file: LiveFile; receivedAt: number }>();
  // Once the box holds another file, the facts would seem to be about that one.
  const live = last && (last.file.meaning === 'unreadable' || originOf(last.file) === shownOrigin) ? last : undefined;

  async function load(url: string, refresh: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    setRefusal('');
    const answer = await post(api, { url, refresh });
    setBusy(false);
    if ('message' in answer) {
      setRefusal(answer.message);
      return;
    }
    const { file, body } = answer;
    setLast({ file, receivedAt: Date.now() });
    if (file.meaning === 'unreadable') return;
    onFile({ ...sourceOfBytes(isomorphicEncode(atob(body))), origin: originOf(file) });
  }

  return (
    <div class="live">
      <form
        class="fields"
        onSubmit={(event) => {
          event.preventDefault();
          void load(site, false);
        }}
      >
        <label>
          Fetch it from a site
          <input
            value={site}
            required
            inputmode="url"
            autocapitalize="off"
            spellcheck={false}
            placeholder="example.com"
            onInput={({ currentTarget }) => setSite(currentTarget.value)}
          />
        </label>
        <button class="primary" aria-disabled={busy}>
          {busy ? 'Fetching…' : 'Fetch'}
        </button>
      </form>
      <div role="alert">{refusal && <p class="notice error">{refusal}</p>}</div>
      <div class={live && `notice ${TONES[live.file.meaning]}`}>
        <p role="status" class="headline">
          {live && headlineOf(live.file)}
        </p>
        {live && <Facts {...live} />}
        {live && (
          <div class="actions">
            <button type="button" aria-disabled={busy} onClick={() => void load(live.file.url, true)}>
              Refresh
            </button>
            <span class="hint">Asks the site again, once a minute at most.</span>
          </div>
        )}
      </div>
    </div>
  );
}

function originOf({ url }: LiveFile): string {
  return new URL(url).origin;
}

function headlineOf({ url, meaning, failure }: LiveFile): string {
  if (meaning === 'rules') return `Fetched ${url}`;
  if (meaning === 'no-restrictions') return `There is no file to read at ${url}`;
  return `${url} could not be read. ${failure?.message ?? ''} The box below is unchanged.`;
}

function Facts({ file, receivedAt }: { file: LiveFile; receivedAt: number }): VNode {
  const [now, setNow] = useState(receivedAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const facts = {
    Status: file.httpStatus || 'No answer',
    Redirects: file.redirects.join(' → ') || 'None',
    ...(file.meaning === 'rules' && { Size: sizeInWords(file) }),
    Read: ageInWords(file.ageSeconds + Math.max(0, Math.floor((now - receivedAt) / 1000))),
    GotAltBot: file.forGotAltBot,
    Google: file.forGoogle,
  };
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}

async function post(api: string, body: object): Promise<Answer> {
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(api, { method: 'POST', headers, body: JSON.stringify(body) });
    return (await response.json()) as Answer;
  } catch {
    return { message: 'Our server did not answer. Try again, or paste the file.' };
  }
}
