import { RedisWitness } from '@gotalt/messaging';
import { print } from '../../output';
import { withNats } from '../support/with-nats';

export async function redisRestored(): Promise<void> {
  await withNats((nats) => new RedisWitness(nats).noteRestored());
  print('What Redis holds now counts as whole. A running scheduler ends the alert within a few seconds.');
}
