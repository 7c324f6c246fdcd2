const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const LOG_INTERVAL_MS = 3000;
const BAR_WIDTH = 24;

export interface Progress {
  /** `text` must already be safe for a terminal. With a `fraction`, from 0 to 1, a bar is drawn. */
  update(text: string, fraction?: number): void;
}

/** Shows on standard error that `work` is going on: one live line in a terminal, a line now and then in a log. */
export async function withProgress<T>(first: string, work: (progress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  let line = first;
  let logged = '';
  let frame = 0;

  const draw = (): void => {
    const text = `${FRAMES.charAt(frame++ % FRAMES.length)} ${line}`;
    stderr.write(`\r${text.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  };
  const log = (): void => {
    if (line !== logged) stderr.write(`${line}\n`);
    logged = line;
  };
  const timer = stderr.isTTY ? setInterval(draw, FRAME_MS) : setInterval(log, LOG_INTERVAL_MS);

  try {
    return await work({
      update(text, fraction) {
        line = fraction === undefined ? text : `${bar(fraction)} ${text}`;
      },
    });
  } finally {
    clearInterval(timer);
    if (frame > 0) stderr.write('\r\x1b[K');
  }
}

function bar(fraction: number): string {
  return '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}
