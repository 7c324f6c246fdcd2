export interface ServiceEntry {
  /** Where it serves gRPC or, for web, HTTP. */
  port?: number;
  /** Where it answers probes and Prometheus. */
  adminPort: number;
  /** The variable that tells its callers where it is. */
  addressVariable?: string;
}

/** Every service, with the ports that it takes unless told otherwise. */
export const SERVICES = {
  'robots-service': { port: 7101, adminPort: 7201, addressVariable: 'GOTALT_ROBOTS_SERVICE_ADDRESS' },
  'fetch-gateway': { port: 7102, adminPort: 7202, addressVariable: 'GOTALT_FETCH_GATEWAY_ADDRESS' },
  'image-checker': { port: 7103, adminPort: 7203, addressVariable: 'GOTALT_IMAGE_CHECKER_ADDRESS' },
  'page-checker': { adminPort: 7204 },
  scheduler: { port: 7105, adminPort: 7205, addressVariable: 'GOTALT_SCHEDULER_ADDRESS' },
  'research-crawler': { port: 7106, adminPort: 7206, addressVariable: 'GOTALT_RESEARCH_CRAWLER_ADDRESS' },
  web: { port: 7100, adminPort: 7200 },
} as const satisfies Record<string, ServiceEntry>;

export type ServiceName = keyof typeof SERVICES;

export const SERVICE_NAMES = Object.keys(SERVICES) as ServiceName[];

export type GrpcServiceName = {
  [Name in ServiceName]: (typeof SERVICES)[Name] extends { addressVariable: string } ? Name : never;
}[ServiceName];

export type AddressVariable<Name extends GrpcServiceName> = (typeof SERVICES)[Name]['addressVariable'];

/** The message that a service logs once it has started. */
export const READY_MESSAGE = 'Ready';
