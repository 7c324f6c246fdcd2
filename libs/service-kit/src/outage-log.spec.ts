import { outageLog } from './outage-log';

function open() {
  const lines = [];
  const logger = {
    warn: ({ cause }) => lines.push(cause),
    info: (message) => lines.push(message),
    debug: () => undefined,
  };
  return { lines, log: outageLog(logger, { failed: 'Down', recovered: 'Back' }) };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('warns of each cause once a minute, and tells of the recovery once', () => {
  const { lines, log } = open();
  log.recovered();
  for (const cause of ['refused', 'refused', 'timeout', 'refused']) log.failed(new Error(cause));
  jest.advanceTimersByTime(60_000);
  log.failed(new Error('refused'));
  log.recovered();
  log.recovered();
  log.failed(new Error('refused'));
  expect(lines).toEqual(['refused', 'timeout', 'refused', 'Back', 'refused']);
});

it('stays short when every failure has a cause of its own', () => {
  const { lines, log } = open();
  for (let id = 0; id < 1000; id++) log.failed(new Error(`request ${id}`));
  expect(lines).toHaveLength(5);
});
