import fc from 'fast-check';
import { BODY, ENDED_BY_CLOSING, IRREGULAR, REGULAR } from '../../test/raw-answers.spec.helper';
import { FetchFailure } from '../fetch-failure';
import { AnswerParser } from './answer-parser';

const answers = Object.values({ ...REGULAR, ...IRREGULAR, ...ENDED_BY_CLOSING }).filter((raw) => raw.length < 10_000);

function parse(raw, pieceSize = raw.length) {
  const bytes = Buffer.from(raw, 'latin1');
  const parser = new AnswerParser();
  const going = () => !parser.done && !parser.error;
  for (let at = 0; at < bytes.length && going(); at += pieceSize) parser.write(bytes.subarray(at, at + pieceSize));
  if (going()) parser.endInput();
  const { head, error, leavesConnectionUsable, surplus } = parser;
  return { head, error, body: parser.takeBody()?.toString('latin1'), usable: leavesConnectionUsable, surplus };
}

it('reads the same from an answer that arrives a byte at a time', () => {
  for (const raw of answers) {
    const { surplus, usable, ...whole } = parse(raw);
    expect(parse(raw, 1)).toMatchObject(surplus.length > 0 ? whole : { ...whole, usable });
  }
});

it('never takes a body with a length or chunks for whole, wherever it is cut', () => {
  for (const raw of [REGULAR['a plain answer'], REGULAR['chunk extensions and a trailer']]) {
    for (let length = 0; length < raw.length; length++) {
      const { error, body } = parse(raw.slice(0, length));
      if (!error) expect(body).toBe(BODY);
    }
  }
});

it('ends with an answer or a named failure, whichever bytes are changed', () => {
  const edit = fc.tuple(fc.nat(120), fc.constantFrom('\r', '\n', '\0', ' ', ':', ',', '-', '0', '\xff', ''));
  fc.assert(
    fc.property(fc.constantFrom(...answers), fc.array(edit, { maxLength: 4 }), (raw, edits) => {
      const { head, error } = parse(
        edits.reduce((text, [at, put]) => text.slice(0, at) + put + text.slice(at + 1), raw),
      );
      if (error) expect(error).toBeInstanceOf(FetchFailure);
      else expect(head.status).toBeGreaterThanOrEqual(200);
    }),
    { seed: 12, numRuns: 3000 },
  );
});
