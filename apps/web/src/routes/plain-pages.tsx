import type { FastifyInstance } from 'fastify';
import { BotPage } from '../pages/bot-page';
import type { Proofs } from '../pages/bot-proofs';
import { sendPage } from '../pages/send-page';
import { TesterPage } from '../pages/tester-page';

/** Reports are private to whoever holds their link. */
const OUR_ROBOTS_TXT = 'User-agent: *\nDisallow: /check/\nDisallow: /api/\n';

export function addPlainPages(app: FastifyInstance, proofs: Proofs): void {
  app.get('/', (_request, reply) => sendPage(reply, <TesterPage />));
  app.get('/bot', (_request, reply) => sendPage(reply, <BotPage {...proofs} />));
  app.get('/robots.txt', () => OUR_ROBOTS_TXT);
}
