export { findServer, ServerMissingError } from './find-server';
export { isCheckout, packageRoot, stateFolder } from './folders';
export { LocalSystem, type Member, type MemberName } from './local-system';
export { parseLogLine, type LogEntry } from './log-entry';
export { LOOPBACK, PortBook, reservePort, type ReservedPort } from './ports';
export { prepareServer } from './prepare-server';
export { describeExit, type Exit, type Run } from './program';
export { bundleOf, reserveServicePorts, runService } from './run-service';
export { SERVERS, type ServerName } from './servers';
