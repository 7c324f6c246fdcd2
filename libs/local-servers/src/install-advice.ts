const COMMANDS = {
  'apt-get': 'sudo apt-get install nats-server redis-server',
  dnf: 'sudo dnf install nats-server redis',
  apk: 'sudo apk add nats-server redis',
  brew: 'brew install nats-server redis',
};

/** How to get both servers, given which package managers the system has. */
export function installAdvice(platform: NodeJS.Platform, has: (tool: string) => boolean): string {
  if (platform === 'win32') return 'Redis has no Windows build: start Docker Desktop, or work in WSL (wsl --install).';
  const command = platform === 'darwin' ? COMMANDS.brew : Object.entries(COMMANDS).find(([tool]) => has(tool))?.[1];
  return command
    ? `Install the servers with: ${command}`
    : 'Put nats-server (https://nats.io/download/) and redis-server (https://redis.io/downloads/) on PATH.';
}
