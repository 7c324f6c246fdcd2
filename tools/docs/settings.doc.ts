// Writes docs/settings.md from the services' own schemas.
import { SERVICE_NAMES, SERVICES, type ServiceEntry, type ServiceName } from '@gotalt/service-kit/services';
import { commonSettings, grpcSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';
import { markdownTable, writeDoc } from './write-doc';

const INTRODUCTION = `<!-- Written by \`npm run docs\` from each app's settings.ts. Edit those. -->

# Settings

Settings are environment variables. A service checks its own at start, and exits with code 2 and the name of any that
is wrong. An empty variable counts as unset. \`gotaltbot up\` passes its environment to every service, and
\`gotaltbot check\` reads the settings of the services whose work it does.`;

const TELEMETRY = `## Telemetry

OpenTelemetry's [standard variables](https://opentelemetry.io/docs/specs/otel/configuration/sdk-environment-variables/)
apply, with these differences:

- Nothing is exported until a variable asks for it, such as \`OTEL_EXPORTER_OTLP_ENDPOINT\`. For a collector that takes
  only traces, add \`OTEL_METRICS_EXPORTER=none\`.
- Prometheus can always scrape \`/metrics\` on the admin port.
- With no exporter, or with \`OTEL_SDK_DISABLED\`, trace ids are still made, logged and passed on, as unsampled.
- Logs go to standard output only, so \`OTEL_LOGS_EXPORTER\` has no effect. Nor has \`OTEL_NODE_RESOURCE_DETECTORS\`.`;

interface Setting {
  variable: string;
  schema: z.ZodType;
  readers: ServiceName[];
}

async function readSchemas(): Promise<Setting[]> {
  const found = new Map<string, Setting>();
  for (const name of SERVICE_NAMES) {
    const { settings } = (await import(`../../apps/${name}/src/settings.ts`)) as {
      settings: z.ZodObject<Record<string, z.ZodType>>;
    };
    for (const [variable, schema] of Object.entries(settings.shape)) {
      // A service may give a shared variable a meaning or a default of its own.
      const key = `${variable} ${schema.description ?? ''}`;
      found.set(key, { variable, schema, readers: [...(found.get(key)?.readers ?? []), name] });
    }
  }
  return [...found.values()];
}

function settingsTable(settings: Omit<Setting, 'readers'>[]): string {
  const rows = settings.map(({ variable, schema }) => {
    const { description, default: fallback } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    if (!description) throw new Error(`${variable} has no description.`);
    return [`\`${variable}\``, showDefault(schema, fallback), description.replace(/\.?$/, '.')];
  });
  return markdownTable(['Variable', 'Default', 'Meaning'], rows);
}

function showDefault(schema: z.ZodType, written: unknown): string {
  const unset = schema.safeParse(undefined);
  if (!unset.success) return 'required';
  const value = [written, unset.data].find((each) => ['string', 'number', 'boolean'].includes(typeof each));
  return value === undefined || value === '' ? '' : `\`${JSON.stringify(value).replace(/^"|"$/g, '')}\``;
}

async function renderPage(): Promise<string> {
  const ports = Object.entries<ServiceEntry>(SERVICES).map(([name, { port, adminPort }]) =>
    [name, port ?? '', adminPort].map(String),
  );
  const common = Object.entries({ ...commonSettings, ...grpcSettings }).map(([variable, schema]) => ({
    variable,
    schema,
  }));
  const byReaders = new Map<string, Setting[]>();
  for (const setting of (await readSchemas()).sort((first, second) => second.readers.length - first.readers.length)) {
    const readers = new Intl.ListFormat('en-GB').format(setting.readers);
    byReaders.set(readers, [...(byReaders.get(readers) ?? []), setting]);
  }

  const sections = [
    INTRODUCTION,
    '## Usual ports',
    'The admin port serves `/livez`, `/readyz` and `/metrics`.',
    markdownTable(['Service', 'Port', 'Admin port'], ports),
    '## Every service',
    settingsTable(common),
    ...[...byReaders].flatMap(([readers, settings]) => [`## ${readers}`, settingsTable(settings)]),
    TELEMETRY,
  ];
  return sections.join('\n\n');
}

void renderPage().then((page) => writeDoc('docs/settings.md', page));
