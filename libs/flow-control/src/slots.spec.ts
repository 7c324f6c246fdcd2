import { KeyedSlots, Slots } from './slots';

const settled = () => new Promise((resolve) => setImmediate(resolve));

it('admits waiters in order, so that small ones cannot starve a large one', async () => {
  const slots = new Slots(4);
  const order = [];
  const release = await slots.acquire(undefined, 3);
  void slots.acquire(undefined, 4).then((done) => (order.push('large'), done()));
  void slots.acquire(undefined, 1).then(() => order.push('small'));
  await settled();
  expect(order).toEqual([]);
  release();
  await settled();
  expect(order).toEqual(['large', 'small']);
});

it('lets the next waiter in when the first gives up', async () => {
  const slots = new Slots(2);
  await slots.acquire();
  const leaving = new AbortController();
  const first = slots.acquire(leaving.signal, 2);
  const second = slots.acquire();
  leaving.abort(new Error('gone'));
  await expect(first).rejects.toThrow('gone');
  await second;
  expect(slots.free).toBe(0);
});

it('counts a second release as none', async () => {
  const slots = new Slots(2);
  const release = await slots.acquire();
  release();
  release();
  expect(slots.free).toBe(2);
});

it('gives each key its own slots', async () => {
  const slots = new KeyedSlots(1);
  const admitted = [];
  const release = await slots.acquire('a');
  for (const key of ['a', 'b']) void slots.acquire(key).then(() => admitted.push(key));
  await settled();
  expect(admitted).toEqual(['b']);
  release();
  await settled();
  expect(admitted).toEqual(['b', 'a']);
});
