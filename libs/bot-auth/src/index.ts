export { DIRECTORY_PATH, keyDirectory } from './key-directory';
export { requestSigner } from './sign-request';
export { readSigningIdentity, type SigningIdentity } from './signing-identity';
export { formatKeys, generateKey, parseKeys, type KeyRing, type SigningKey } from './signing-keys';
