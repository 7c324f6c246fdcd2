import { CheckResult, isOurFault } from '@gotalt/contracts';
import { EXIT, type ExitCode } from '../../exit';

export function exitAfterDiscovery({ status, reason } = CheckResult.create()): ExitCode {
  if (status === 'CHECK_STATUS_COMPLETED') return EXIT.done;
  return isOurFault(reason) ? EXIT.service : EXIT.site;
}
