export interface ServerPlace {
  host: string;
  port: number;
  dataDir: string;
}

interface Server {
  /** The name of the program, and of its Debian package. */
  program: string;
  image: string;
  scheme: string;
  usualPort: number;
  urlVariable: string;
  readyLine: RegExp;
  args(place: ServerPlace): string[];
}

/** The two servers that the services stand on. */
export const SERVERS = {
  nats: {
    program: 'nats-server',
    image: 'nats:2.10-alpine',
    scheme: 'nats',
    usualPort: 4222,
    urlVariable: 'GOTALT_NATS_URL',
    readyLine: /Server is ready/,
    args: ({ host, port, dataDir }) => ['--addr', host, '--port', String(port), '--jetstream', '--store_dir', dataDir],
  },
  redis: {
    program: 'redis-server',
    image: 'redis:7.4-alpine',
    scheme: 'redis',
    usualPort: 6379,
    urlVariable: 'GOTALT_REDIS_URL',
    readyLine: /ready to accept connections/i,
    args: ({ host, port, dataDir }) => [
      ...['--bind', host, '--port', String(port), '--dir', dataDir],
      // Leases and pauses must outlive a restart, and must never be evicted.
      ...['--appendonly', 'yes', '--save', '', '--maxmemory-policy', 'noeviction'],
    ],
  },
} as const satisfies Record<string, Server>;

export type ServerName = keyof typeof SERVERS;
