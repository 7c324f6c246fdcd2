import { waitFor } from '@gotalt/testing';

export async function post(url, body, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** The service is ready before it has reached Redis, because its pages do not need it. */
export function untilConnected(webUrl) {
  return waitFor(async () => (await fetch(`${webUrl}/api/checks/none`)).status === 404);
}
