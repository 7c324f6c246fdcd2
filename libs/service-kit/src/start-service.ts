import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import { createAdminServer } from './admin-server';
import { RunningService, type Host } from './running-service';
import type { ServiceDefinition } from './service';
import { READY_MESSAGE, SERVICES, type ServiceEntry, type ServiceName } from './services';
import { commonSettings, grpcSettings, readSettings, type CommonSettings } from './settings';
import type { Telemetry } from './telemetry';
import { watchCertificates } from './watch-certificates';

interface Launch extends Host {
  name: ServiceName;
  telemetry: Telemetry;
  onSettings: (settings: CommonSettings) => void;
}

export async function startService<Schema extends z.ZodObject>(
  definition: ServiceDefinition<Schema>,
  launch: Launch,
): Promise<void> {
  const { name, logger, lifecycle, telemetry } = launch;
  const usual: ServiceEntry = SERVICES[name];
  const settings = readSettings(definition.settings.and(z.object({ ...commonSettings, ...grpcSettings })));
  launch.onSettings(settings);
  // web stays ready, since its public pages need no gRPC.
  watchCertificates(settings, { ...launch, required: name !== 'web' });

  // Probes are answered from the first, while the service may still be waiting for NATS or Redis.
  const admin = createAdminServer(lifecycle, telemetry);
  await admin.listen({ host: settings.GOTALT_HOST, port: settings.GOTALT_ADMIN_PORT ?? usual.adminPort });

  const service = new RunningService<z.output<Schema>>(settings, launch);
  await definition.start(service);
  if (lifecycle.stopping.aborted) return;
  const port = await service.listen(settings.GOTALT_PORT ?? usual.port ?? 0);
  lifecycle.started();

  // Whatever the log level, because `gotaltbot up` waits for this line.
  const adminPort = (admin.server.address() as AddressInfo).port;
  logger.child({}, { level: 'info' }).info({ port, adminPort }, READY_MESSAGE);
}
