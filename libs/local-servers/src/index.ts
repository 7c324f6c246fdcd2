export { findServer, ServerMissingError } from './find-server';
export { isCheckout, packageRoot, stateFolder } from './folders';
export { LOOPBACK, reservePort, type ReservedPort } from './ports';
export { prepareServer } from './prepare-server';
export { describeExit, runProgram, type Exit, type Run } from './program';
export { SERVERS, type ServerName } from './servers';
