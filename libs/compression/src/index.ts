export { ByteQueue } from './byte-queue';
export { gunzip, startsWithGzip } from './gunzip';
export { DamagedStream, unpack } from './unpack';
