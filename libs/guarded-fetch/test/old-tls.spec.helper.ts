import * as crypto from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { selfSigned } from '@gotalt/testing/certificates';

export const identity = selfSigned('site.test');
const ANSWER = 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 4\r\nConnection: close\r\n\r\nOaks';

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hex = (text) => Buffer.from(text, 'hex');
const integer = (value, size) => hex(value.toString(16).padStart(2 * size, '0'));
const sized = (size, bytes) => join(integer(bytes.length, size), bytes);

async function listen(server) {
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    url: (path = '/', host = 'site.test') => `https://${host}:${port}${path}`,
    stop: () => (sockets.forEach((socket) => socket.destroy()), server.close()),
  };
}

/** A TLS 1.2 site with these of `node:tls`'s options. */
export function startTlsSite(options = {}) {
  const serve = (socket) => socket.on('error', () => undefined).once('data', () => socket.end(ANSWER));
  return listen(createTlsServer({ ...identity, maxVersion: 'TLSv1.2', ...options }, serve));
}

function startSitePreferringWeakDhe() {
  const parameters = join(hex('30818702818100'), crypto.getDiffieHellman('modp2').getPrime(), hex('020102'));
  return startTlsSite({
    ciphers: 'DHE-RSA-AES128-GCM-SHA256:ECDHE-RSA-AES128-GCM-SHA256:@SECLEVEL=0',
    honorCipherOrder: true,
    dhparam: `-----BEGIN DH PARAMETERS-----\n${parameters.toString('base64')}\n-----END DH PARAMETERS-----\n`,
  });
}

/** RFC 5246 section 5. */
function prf(secret, label, seed, length) {
  const hmac = (...parts) =>
    crypto
      .createHmac('sha256', secret)
      .update(join(...parts))
      .digest();
  const first = hmac(label, seed);
  return join(hmac(first, label, seed), hmac(hmac(first), label, seed)).subarray(0, length);
}

/** OpenSSL cannot be made to leave the extension out, so this plays a server's part in ECDHE-RSA-AES128-GCM-SHA256. */
function serveWithoutRenegotiationInfo(socket) {
  const [CHANGE_CIPHER, HANDSHAKE, DATA] = [20, 22, 23];
  const [CLIENT_HELLO, CLIENT_KEY_EXCHANGE] = [1, 16];
  const serverRandom = crypto.randomBytes(32);
  const ecdh = crypto.createECDH('prime256v1');
  let clientRandom, master, keys;
  let [transcript, pending, sequence] = [join(), join(), 0];

  const send = (type, body) => socket.write(join([type, 3, 3], sized(2, body)));
  function message(type, ...body) {
    const whole = join([type], sized(3, join(...body)));
    transcript = join(transcript, whole);
    return whole;
  }
  function sendSealed(type, body) {
    const count = integer(sequence++, 8);
    const cipher = crypto.createCipheriv('aes-128-gcm', keys.subarray(16, 32), join(keys.subarray(36, 40), count));
    cipher.setAAD(join(count, [type, 3, 3], integer(body.length, 2)));
    send(type, join(count, cipher.update(body), cipher.final(), cipher.getAuthTag()));
  }
  const finished = (label) =>
    message(20, prf(master, label, crypto.createHash('sha256').update(transcript).digest(), 12));

  function onRecord(type, body) {
    if (type === DATA) return sendSealed(DATA, join(ANSWER));
    if (type !== HANDSHAKE) return;
    if (keys) {
      // The client's Finished is sealed, but we know what it must hold.
      finished('client finished');
      send(CHANGE_CIPHER, join([1]));
      return sendSealed(HANDSHAKE, finished('server finished'));
    }
    transcript = join(transcript, body);
    if (body[0] === CLIENT_HELLO) {
      clientRandom = body.subarray(6, 38);
      const share = join(hex('030017'), sized(1, ecdh.generateKeys()));
      const signature = crypto.sign('sha256', join(clientRandom, serverRandom, share), identity.key);
      send(HANDSHAKE, message(2, hex('0303'), serverRandom, hex('00c02f00')));
      send(HANDSHAKE, message(11, sized(3, sized(3, new crypto.X509Certificate(identity.cert).raw))));
      send(HANDSHAKE, message(12, share, hex('0401'), sized(2, signature)));
      send(HANDSHAKE, message(14));
    } else if (body[0] === CLIENT_KEY_EXCHANGE) {
      master = prf(ecdh.computeSecret(body.subarray(5)), 'master secret', join(clientRandom, serverRandom), 48);
      keys = prf(master, 'key expansion', join(serverRandom, clientRandom), 40);
    }
  }

  socket.on('data', (bytes) => {
    pending = join(pending, bytes);
    while (pending.length >= 5 && pending.length >= 5 + pending.readUInt16BE(3)) {
      const end = 5 + pending.readUInt16BE(3);
      onRecord(pending[0], pending.subarray(5, end));
      pending = pending.subarray(end);
    }
  });
}

/** Sites that answer "Oaks" to a browser. */
export const OLD_TLS = {
  "no RFC 5746's extension": () => listen(createServer(serveWithoutRenegotiationInfo)),
  'a preference for 1024-bit DHE': startSitePreferringWeakDhe,
  'only RSA key exchange, CBC and SHA-1': () => startTlsSite({ ciphers: 'AES128-SHA' }),
  'only the curve P-384': () => startTlsSite({ ecdhCurve: 'secp384r1' }),
  'its certificate twice in the chain': () => startTlsSite({ cert: identity.cert + identity.cert }),
};
