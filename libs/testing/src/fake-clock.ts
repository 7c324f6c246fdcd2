export interface FakeClock {
  /** Milliseconds since 1970, as `Date.now`. */
  now: () => number;
  advance: (ms: number) => void;
}

/** A clock that moves only when told to. It starts at the real time, so that expiry times given to Redis make sense. */
export function fakeClock(start: number | Date = Date.now()): FakeClock {
  let time = Number(start);
  return {
    now: () => time,
    advance: (ms) => {
      time += ms;
    },
  };
}
