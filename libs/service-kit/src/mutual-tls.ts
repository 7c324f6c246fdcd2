import assert from 'node:assert/strict';
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { experimental } from '@grpc/grpc-js';
import { allOrNone, SettingsError, type GrpcSettings } from './settings';

const REREAD_MS = 2000;

export interface Pems<Form = Buffer> {
  ca: Form;
  cert: Form;
  key: Form;
}

const opened = new Map<string, MutualTls>();

/** Undefined if gRPC runs without TLS. A process's server and clients share one. */
export function mutualTlsOf(settings: GrpcSettings): MutualTls | undefined {
  allOrNone(settings, 'GOTALT_GRPC_CA_FILE', 'GOTALT_GRPC_CERT_FILE', 'GOTALT_GRPC_KEY_FILE');
  const { GOTALT_GRPC_CA_FILE: ca, GOTALT_GRPC_CERT_FILE: cert, GOTALT_GRPC_KEY_FILE: key } = settings;
  if (!ca || !cert || !key) return undefined;
  const id = JSON.stringify([ca, cert, key]);
  const tls = opened.get(id) ?? new MutualTls({ ca, cert, key });
  opened.set(id, tls);
  return tls;
}

/**
 * Gives grpc-js the files as they are renewed, for each new connection. Its own file watcher would also pass on a
 * renewal that is half written or wrong, and refuse every connection meanwhile. Here the last good set stays in use.
 */
export class MutualTls implements experimental.CertificateProvider {
  inUse: Pems;
  /** Why the files on disk are not the ones in use. */
  refusal: Error | undefined;
  readonly #caListeners = new Set<experimental.CaCertificateUpdateListener>();
  readonly #identityListeners = new Set<experimental.IdentityCertificateUpdateListener>();

  constructor(private readonly files: Pems<string>) {
    this.inUse = this.#read();
    // Polled, because Kubernetes renews a mounted Secret by swapping a link, which a watch on the file misses.
    setInterval(() => this.#reread(), REREAD_MS).unref();
  }

  addCaCertificateListener(listener: experimental.CaCertificateUpdateListener): void {
    this.#caListeners.add(listener);
    process.nextTick(() => this.#announce());
  }

  addIdentityCertificateListener(listener: experimental.IdentityCertificateUpdateListener): void {
    this.#identityListeners.add(listener);
    process.nextTick(() => this.#announce());
  }

  removeCaCertificateListener(listener: experimental.CaCertificateUpdateListener): void {
    this.#caListeners.delete(listener);
  }

  removeIdentityCertificateListener(listener: experimental.IdentityCertificateUpdateListener): void {
    this.#identityListeners.delete(listener);
  }

  #read(known?: Pems): Pems {
    const { files } = this;
    try {
      const pems = { ca: readFileSync(files.ca), cert: readFileSync(files.cert), key: readFileSync(files.key) };
      if (known?.ca.equals(pems.ca) && known.cert.equals(pems.cert) && known.key.equals(pems.key)) return known;
      // A secure context lets both pass: an authority that is no certificate, and a key of another type.
      new X509Certificate(pems.ca);
      assert(new X509Certificate(pems.cert).checkPrivateKey(createPrivateKey(pems.key)), 'The key is not its own.');
      createSecureContext(pems);
      return pems;
    } catch (cause) {
      throw new SettingsError(
        'GOTALT_GRPC_CERT_FILE, GOTALT_GRPC_KEY_FILE, GOTALT_GRPC_CA_FILE: must be a PEM certificate and its key, and an authority',
        { cause },
      );
    }
  }

  #reread(): void {
    const before = this.inUse;
    try {
      this.inUse = this.#read(before);
      this.refusal = undefined;
    } catch (error) {
      this.refusal = error as Error;
    }
    if (this.inUse !== before) this.#announce();
  }

  #announce(): void {
    const { ca, cert, key } = this.inUse;
    for (const listener of this.#caListeners) listener({ caCertificate: ca });
    for (const listener of this.#identityListeners) listener({ certificate: cert, privateKey: key });
  }
}
