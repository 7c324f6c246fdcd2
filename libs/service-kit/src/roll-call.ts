// `gotaltbot status` may run where only NATS is in reach, so each replica says there what it sees.
import { hostname } from 'node:os';
import type { NatsConnection } from '@nats-io/transport-node';
import { z } from 'zod';
import type { Lifecycle } from './lifecycle';

const SUBJECT = 'gotalt.internal.roll-call';
const PATIENCE_MS = 1000;

const answer = z.object({
  service: z.string(),
  host: z.string(),
  readiness: z.object({ ready: z.boolean(), phase: z.string(), waitingFor: z.array(z.string()) }),
  findings: z.array(
    z.object({
      part: z.string(),
      state: z.enum(['up', 'not-ready', 'down']),
      detail: z.string().optional(),
      warning: z.string().optional(),
    }),
  ),
});

export type RollCallAnswer = z.output<typeof answer>;

export function answerRollCalls(nats: NatsConnection, service: string, lifecycle: Lifecycle): void {
  nats.subscribe(SUBJECT, {
    callback(error, message) {
      if (error) return;
      const seen = { readiness: lifecycle.readiness(), findings: lifecycle.findings() };
      message.respond(JSON.stringify({ service, host: hostname(), ...seen } satisfies RollCallAnswer));
    },
  });
}

/** The answers that come in time. A replica that is silent may be busy or of an older release, so that proves nothing. */
export async function callRoll(nats: NatsConnection): Promise<RollCallAnswer[]> {
  const answers: RollCallAnswer[] = [];
  try {
    for await (const reply of await nats.requestMany(SUBJECT, '', { strategy: 'timer', maxWait: PATIENCE_MS })) {
      const { data } = answer.safeParse(reply.json());
      if (data) answers.push(data);
    }
  } catch {
    // Nobody listens, or this user may not ask.
  }
  return answers;
}
