import { lastOf, ReadAhead } from '.';

/** A service that ends its stream after "stop", and breaks it at "break" unless that comes first. */
function reader() {
  const calls = [];
  async function* ask(question, following) {
    const call = { asked: [question, ...following].join(' '), ended: false };
    calls.push(call);
    for (const each of [question, ...following]) {
      if (each === 'break' && each !== question) await Promise.reject(new Error('Broken'));
      yield* [{ of: each }, { of: each, isLast: true }];
      if (each === 'stop') break;
    }
    call.ended = true;
  }
  const ahead = new ReadAhead(ask, ({ isLast }) => isLast);
  const answer = async (question, ...following) => (await lastOf(ahead.answer(question, following))).of;
  return { calls, ahead, answer };
}

it('takes several answers from one call, and lets it end', async () => {
  const { calls, ahead, answer } = reader();
  expect([await answer('a', 'b', 'c'), await answer('b', 'c'), await answer('c')]).toEqual(['a', 'b', 'c']);
  await ahead.close();
  expect(calls).toEqual([{ asked: 'a b c', ended: true }]);
});

it('asks for the rest when a stream ends early', async () => {
  const { calls, answer } = reader();
  expect([await answer('stop', 'b', 'c'), await answer('b', 'c'), await answer('c')]).toEqual(['stop', 'b', 'c']);
  expect(calls.map(({ asked }) => asked)).toEqual(['stop b c', 'b c']);
});

it("never gives one question another's answer", async () => {
  const { answer } = reader();
  expect([await answer('a', 'b', 'c'), await answer('c')]).toEqual(['a', 'c']);
});

it('passes on a break, and then begins again', async () => {
  const { answer } = reader();
  await answer('a', 'break', 'c');
  await expect(answer('break', 'c')).rejects.toThrow('Broken');
  expect([await answer('break'), await answer('c')]).toEqual(['break', 'c']);
});
