import { waitFor } from '@gotalt/testing';
import { Probe } from './probe';

/** Each question waits in `answers` until the test answers it. */
function probeByHand() {
  const answers = [];
  const closing = new AbortController();
  const ask = () => new Promise((resolve) => answers.push(resolve));
  const probe = new Probe({ ask, gapMs: 1, onAnswer: () => undefined, closing: closing.signal });
  const answer = async (index, problem) => (await waitFor(() => answers[index]))(problem);
  return { probe, answers, answer, close: () => closing.abort() };
}

it('shares one question among concurrent failures', async () => {
  const { probe, answers, answer } = probeByHand();
  const verdicts = Array.from({ length: 50 }, () => probe.vouchesSince(performance.now()));
  await answer(0);
  expect(await Promise.all(verdicts)).toEqual(Array(50).fill(true));
  expect(answers).toHaveLength(1);
});

it('does not vouch by a question from before the failure', async () => {
  const { probe, answers, answer, close } = probeByHand();
  const early = probe.vouchesSince(performance.now());
  await waitFor(() => answers[0]);
  const late = probe.vouchesSince(performance.now());
  await answer(0);
  await answer(1, 'Down.');
  expect([await early, await late]).toEqual([true, false]);
  close();
});

it('notices recovery by itself, and still does not vouch for what began before that', async () => {
  const { probe, answer } = probeByHand();
  const beganAt = performance.now();
  probe.askUnlessAskedSince(beganAt);
  await answer(0, 'Down.');
  await answer(1);
  await waitFor(() => probe.problem === undefined);
  expect(await probe.vouchesSince(beganAt)).toBe(false);
});
