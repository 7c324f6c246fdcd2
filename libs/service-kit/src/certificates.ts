import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Finding } from './finding';
import { mutualTlsOf } from './mutual-tls';
import type { GrpcSettings } from './settings';

const CERTIFICATE_SETTING = /^GOTALT_\w+_(CA|CERT)_FILE$/;
const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Of its life, so that it suits one that lasts a day. cert-manager renews with a third left. */
const NEARLY_OVER = 0.1;

export interface Validity {
  /** The variable that names the file. */
  setting: string;
  from: number;
  until: number;
}

/** When each certificate that the settings name runs out. For gRPC it is the one in use; the rest are read at each connection. */
export function validitiesOf(settings: GrpcSettings): Validity[] {
  const { ca, cert } = mutualTlsOf(settings)?.inUse ?? {};
  const inUse: Partial<Record<string, Buffer>> =
    ca && cert ? { GOTALT_GRPC_CA_FILE: ca, GOTALT_GRPC_CERT_FILE: cert } : {};
  return Object.entries(settings).flatMap(([setting, file]) => {
    if (!CERTIFICATE_SETTING.test(setting) || !file) return [];
    const spans = spansIn(() => inUse[setting] ?? readFileSync(file)).sort((one, other) => one.until - other.until);
    // A chain needs every link. A bundle needs one authority, and keeps the old one through a rotation.
    const span = spans.at(setting.endsWith('_CA_FILE') ? -1 : 0);
    return span ? [{ setting, ...span }] : [];
  });
}

/** None if the file cannot be read, which the connection that needs it reports. */
function spansIn(read: () => Buffer): Omit<Validity, 'setting'>[] {
  try {
    return (read().toString().match(PEM_CERTIFICATE) ?? []).map((pem) => {
      const { validFrom, validTo } = new X509Certificate(pem);
      return { from: Date.parse(validFrom), until: Date.parse(validTo) };
    });
  } catch {
    return [];
  }
}

export function certificateFinding({ setting, from, until }: Validity, now = Date.now()): Finding {
  const part = 'certificates';
  const time = (ms: number): string => new Date(ms).toISOString();
  if (now > until) return { part, state: 'down', detail: `${setting} expired at ${time(until)}` };
  if (now < from) return { part, state: 'down', detail: `${setting} is not valid until ${time(from)}` };
  if (until - now > NEARLY_OVER * (until - from)) return { part, state: 'up' };
  return { part, state: 'up', warning: `${setting} expires at ${time(until)}.` };
}
