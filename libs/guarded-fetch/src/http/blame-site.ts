import { DamagedStream } from '@gotalt/compression';
import { failure, type Failure } from '@gotalt/contracts';

/** We ran out of something. That says nothing about the site. */
const OUR_OWN = new Set(['EMFILE', 'ENFILE', 'ENOMEM', 'ENOBUFS']);

const CERTIFICATE_PROBLEMS: Partial<Record<string, string>> = {
  CERT_HAS_EXPIRED: 'has expired',
  CERT_NOT_YET_VALID: 'is not valid yet',
  DEPTH_ZERO_SELF_SIGNED_CERT: 'is self-signed',
  ERR_TLS_CERT_ALTNAME_INVALID: 'is for another name',
  UNABLE_TO_VERIFY_LEAF_SIGNATURE:
    'came without its intermediate certificate. Browsers often fetch that by themselves, but the server should send it',
};

/** What a network error says about the site, or undefined if it is our own trouble. */
export function blameSite(error: unknown, sent: boolean): Failure | undefined {
  const { code: given } = error as { code?: unknown };
  const code = typeof given === 'string' ? given : '';
  const unreachable = !sent;

  if (error instanceof DamagedStream) return failure('connection', `The site's compressed answer ${error.problem}.`);
  if (code === '' || OUR_OWN.has(code)) return undefined;
  // The site does speak https here, so falling back to http would be a downgrade that anyone could force.
  if (/CERT|UNABLE_TO_|INVALID_(CA|PURPOSE)/.test(code) && !code.startsWith('ERR_SSL_')) {
    return failure('tls', `The site's certificate ${CERTIFICATE_PROBLEMS[code] ?? `cannot be trusted (${code})`}.`);
  }
  if (/^(ERR_SSL_|ERR_TLS_|EPROTO$)/.test(code)) {
    return failure('tls', `No secure connection to the site could be made (${code}).`, { unreachable });
  }
  if (code === 'ETIMEDOUT') {
    return failure('timeout', 'The connection to the site timed out.', { unreachable });
  }
  if (sent) return failure('connection', 'The site closed the connection before its answer was complete.');
  const how =
    code === 'ECONNREFUSED' ? 'The site refused the connection.' : `No connection to the site could be made (${code}).`;
  return failure('connection', how, { unreachable });
}
