/** The part of `docker info` that tells how the engine runs. Podman's Docker API gives the same. */
export interface EngineInfo {
  SecurityOptions?: string[] | null;
}

/**
 * The container's user that is this user on the host, and so can write the data folder and owns what is written. A
 * rootless engine maps this user to the container's root, and any other id to a stranger.
 */
export function containerUser(
  engine: EngineInfo,
  uid = process.getuid?.() ?? 0,
  gid = process.getgid?.() ?? 0,
): string {
  const isRootless = engine.SecurityOptions?.some((option) => option.split(',').includes('name=rootless'));
  return isRootless ? '0:0' : `${uid}:${gid}`;
}
