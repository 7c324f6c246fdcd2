// What Web Bot Auth adds to a request: processor time, beside the Ed25519 signature that it cannot avoid, and bytes.
import { generateKey, requestSigner } from '@gotalt/bot-auth';
import { medianCpuMs } from './measure';
import { printTable, printVerdict } from './table';

const REQUESTS = 2000;
const MOST_TIMES_ED25519 = 2;

async function main(): Promise<void> {
  const key = await generateKey();
  const sign = requestSigner({
    agent: 'https://bot.example.com',
    profile: 'cloudflare',
    keys: [key],
    reload: () => Promise.resolve(),
  });
  const url = new URL('https://www.example.com/products/oak');
  const text = Object.entries(sign(url))
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('');
  const repeated = (work: () => unknown) => (): void => {
    for (let count = 0; count < REQUESTS; count++) work();
  };

  const { headers, ed25519 } = await medianCpuMs({
    headers: repeated(() => sign(url)),
    ed25519: repeated(() => key.signSync(text)),
  });
  printTable(
    ['Signing a request, µs', 'Ed25519 alone, µs', 'Header bytes'],
    [[(headers * 1000) / REQUESTS, (ed25519 * 1000) / REQUESTS, text.length]],
  );
  printVerdict(`at most ${MOST_TIMES_ED25519} times the signature alone`, headers <= MOST_TIMES_ED25519 * ed25519);
}

void main();
