// `folders`, `process-notes` and `run-service` are entry points too, so that a command loads only what it uses.
export { unpackDebianPackage } from './debian-package';
export { findServer, ServerMissingError } from './find-server';
export { isCheckout, packageRoot, serversFolder, stateFolder } from './folders';
export { LocalSystem, type Member, type MemberName } from './local-system';
export { parseLogLine, type LogEntry } from './log-entry';
export { killIfOrphaned } from './orphans';
export { LOOPBACK, PortBook, reservePort, type ReservedPort } from './ports';
export { prepareServer } from './prepare-server';
export { leaveNote, readNotes } from './process-notes';
export { describeExit, EarlyExitError, runProgram, type Exit, type Run } from './program';
export { bundleOf, reserveServicePorts, runService } from './run-service';
export { SERVERS, type ServerName } from './servers';
