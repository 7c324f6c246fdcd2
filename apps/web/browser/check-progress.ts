// Keeps the page of a running check up to date, and loads the report once there is one.
const POLL_MS = 700;

const waiting = document.querySelector<HTMLElement>('[data-status-url]');
const elapsed = document.getElementById('elapsed');
const trouble = document.getElementById('trouble');

async function isRunning(url: string): Promise<boolean> {
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  const unknown = !response || response.status === 429 || response.status >= 500;
  if (trouble) trouble.textContent = unknown ? 'Our server is not answering. Still trying…' : '';
  return unknown || response.status === 202;
}

async function follow({ statusUrl = '', elapsedMs }: DOMStringMap): Promise<void> {
  const startedAt = Date.now() - Number(elapsedMs);
  while (await isRunning(statusUrl)) {
    if (elapsed) elapsed.textContent = String(Math.floor((Date.now() - startedAt) / 1000));
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  location.reload();
}

if (waiting) void follow(waiting.dataset);
