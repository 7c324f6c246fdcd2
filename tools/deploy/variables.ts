import assert from 'node:assert/strict';
import { SERVICE_NAMES, SERVICES, type ServiceEntry, type ServiceName } from '@gotalt/service-kit/services';
import { commonSettings, grpcSettings } from '@gotalt/service-kit/settings';
import type { z } from 'zod';

/** Read by OpenTelemetry's SDK, and so in no schema of ours. */
const SDK_VARIABLES = [
  'OTEL_EXPORTER_OTLP_ENDPOINT',
  'OTEL_EXPORTER_OTLP_HEADERS',
  'OTEL_METRICS_EXPORTER',
  'OTEL_TRACES_SAMPLER',
  'OTEL_TRACES_SAMPLER_ARG',
];

export async function settingsOf(service: ServiceName): Promise<Record<string, z.ZodType | undefined>> {
  const { settings } = (await import(`../../apps/${service}/src/settings.ts`)) as {
    settings: z.ZodObject<Record<string, z.ZodType>>;
  };
  return { ...commonSettings, ...grpcSettings, ...settings.shape };
}

/** The services whose address this one reads, each with its variable. */
export async function calleesOf(service: ServiceName): Promise<{ callee: ServiceName; variable: string }[]> {
  const settings = await settingsOf(service);
  return SERVICE_NAMES.flatMap((callee) => {
    const { addressVariable: variable }: ServiceEntry = SERVICES[callee];
    return variable && variable in settings ? [{ callee, variable }] : [];
  });
}

/** A variable whose value comes from elsewhere, such as a Secret, is given as undefined. */
export async function assertServiceReads(service: ServiceName, env: Record<string, string | undefined>): Promise<void> {
  const settings = await settingsOf(service);
  for (const [variable, value] of Object.entries(env).filter(([name]) => !SDK_VARIABLES.includes(name))) {
    const schema = settings[variable];
    assert.ok(schema, `${service} does not read ${variable}`);
    if (value === undefined || variable.endsWith('_FILE')) continue;
    assert.ok(schema.safeParse(value).success, `${service} would refuse ${variable}=${value}`);
  }

  // Left unset, these would lead to the container's own loopback.
  const needed = /^GOTALT_(\w+_ADDRESS|NATS_URL|REDIS_URL)$/;
  for (const variable of Object.keys(settings).filter((name) => needed.test(name))) {
    const hasOwnCache = variable === 'GOTALT_REDIS_URL' && 'GOTALT_CACHE_REDIS_URL' in env;
    assert.ok(variable in env || hasOwnCache, `${service} needs ${variable}`);
  }
}
