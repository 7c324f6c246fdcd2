import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { isIP } from 'node:net';
import { pki, md } from 'node-forge';

const DAY_MS = 86_400_000;

/** Both as PEM. */
export interface Identity {
  key: string;
  cert: string;
}

/** A throw-away certificate that is its own authority, and can sign others. */
export function selfSigned(name: string): Identity {
  return certify([name]);
}

/** A certificate for servers and clients that go by these names or IP addresses. */
export function signedBy(authority: Identity, ...names: string[]): Identity {
  return certify(names, authority);
}

/** As `signedBy`, for one that runs out at the given time. */
export function signedUntil(notAfter: Date, authority: Identity, ...names: string[]): Identity {
  return certify(names, authority, notAfter);
}

function certify(names: string[], authority?: Identity, notAfter = new Date(Date.now() + DAY_MS)): Identity {
  const { publicKey, privateKey: key } = generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const subject = [{ name: 'commonName', value: names[0] }];
  const altNames = names.map((name) => (isIP(name) ? { type: 7, ip: name } : { type: 2, value: name }));

  const certificate = pki.createCertificate();
  certificate.publicKey = pki.publicKeyFromPem(publicKey);
  certificate.serialNumber = `01${randomBytes(8).toString('hex')}`;
  certificate.validity = { notBefore: new Date(Date.now() - DAY_MS), notAfter };
  certificate.setSubject(subject);
  certificate.setIssuer(authority ? pki.certificateFromPem(authority.cert).subject.attributes : subject);
  certificate.setExtensions([
    { name: 'basicConstraints', cA: !authority },
    { name: 'subjectAltName', altNames },
  ]);
  certificate.sign(pki.privateKeyFromPem(authority?.key ?? key), md.sha256.create());
  return { key, cert: pki.certificateToPem(certificate) };
}
