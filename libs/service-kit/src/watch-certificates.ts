import { ATTRIBUTES, METRICS } from '@gotalt/contracts';
import { metrics } from '@opentelemetry/api';
import { certificateFinding, validitiesOf } from './certificates';
import type { ConnectionOwner } from './connection-owner';
import type { Finding } from './finding';
import { mutualTlsOf } from './mutual-tls';
import { outageLog } from './outage-log';
import type { GrpcSettings } from './settings';

const INTERVAL_MS = 2000;

/** Follows the certificates that a service was given, for readiness, the log, the metrics and `gotaltbot status`. */
export function watchCertificates(settings: GrpcSettings, { lifecycle, logger, required }: ConnectionOwner): void {
  let validities = validitiesOf(settings);
  if (validities.length === 0) return;
  const tls = mutualTlsOf(settings);
  const log = outageLog(logger, { failed: 'A certificate needs renewing', recovered: 'Every certificate is in order' });

  function findings(): Finding[] {
    const found = validities.map((validity) => certificateFinding(validity));
    if (!tls?.refusal) return found;
    const warning = `The renewed gRPC files are unusable, so the old ones stay in use. ${tls.refusal.message}.`;
    return [...found, { part: 'certificates', state: 'up', warning }];
  }

  function look(): void {
    const before = validities;
    validities = validitiesOf(settings);
    for (const { setting, until } of validities) {
      if (before.some((old) => old.setting === setting && old.until === until)) continue;
      logger.info({ setting, expiresAt: new Date(until) }, 'A certificate was renewed');
    }
    const troubles = findings().flatMap(({ detail, warning }) => detail ?? warning ?? []);
    for (const trouble of troubles) log.failed(new Error(trouble));
    if (troubles.length === 0) log.recovered();
  }
  look();
  setInterval(look, INTERVAL_MS).unref();

  // gRPC's alone: a connection to NATS or Redis outlasts its certificate, and has its own say in readiness.
  if (required) {
    lifecycle.readyWhen('a valid gRPC certificate', () =>
      validities.every((each) => !each.setting.includes('_GRPC_') || certificateFinding(each).state === 'up'),
    );
  }
  lifecycle.report(findings);
  const { certificateTimeLeft: timeLeft } = METRICS;
  const gauge = metrics.getMeter('service-kit').createObservableGauge(timeLeft.name, timeLeft);
  gauge.addCallback((observer) => {
    for (const { setting, until } of validities) {
      observer.observe((until - Date.now()) / 1000, { [ATTRIBUTES.certificate]: setting });
    }
  });
}
