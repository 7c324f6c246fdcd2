import { BASIS_WORDS, whyInWords, type Reader } from '@gotalt/robots-tester';
import { counted } from '@gotalt/wording';
import type { VNode } from 'preact';
import { useAnswer } from '../analysis/ask';
import type { Inputs } from '../analysis/inputs';
import type { Row } from '../analysis/questions';
import { Quoted, RuleAt, Verdict } from '../parts/verdict';

interface Shared {
  inputs: Inputs;
  onGo: (line: number) => void;
}

interface ResultRowProps extends Shared {
  row: Row;
  readers: readonly Reader[];
  open: boolean;
  onToggle: () => void;
}

export function ResultRow({ row: { address, decisions }, readers, open, onToggle, ...shared }: ResultRowProps): VNode {
  return (
    <li class="row">
      <button type="button" aria-expanded={open} onClick={onToggle}>
        <span class="address">
          <Quoted text={address} /> {address === '/' && <span class="at">the home page</span>}
        </span>{' '}
        {decisions.map(({ allowed, rule }, index) => (
          <span class="outcome">
            <Verdict allowed={allowed} /> {readers[index]?.occasion && <span>{readers[index].occasion} </span>}
            {rule ? <RuleAt rule={rule} /> : <span class="at">No rule blocks it</span>}{' '}
          </span>
        ))}
      </button>
      {open && readers.map((reader) => <Reasons key={reader.label} {...{ address, reader }} {...shared} />)}
    </li>
  );
}

function Reasons({ inputs, address, reader, onGo }: Shared & { address: string; reader: Reader }): VNode | null {
  const explanation = useAnswer(inputs, 'explanation', address, reader);
  if (!explanation) return null;
  const { matches, matchCount, path } = explanation;
  const [winner] = matches;
  return (
    <div class="reasons">
      <p>
        {reader.occasion && <strong>{reader.occasion}. </strong>}
        {winner
          ? `${counted(matchCount, 'rule')} ${matchCount === 1 ? 'matches' : 'match'}`
          : `${BASIS_WORDS[explanation.basis]}:`}{' '}
        <code>
          <Quoted text={path} />
        </code>
        {matchCount > matches.length && `; these are the ${matches.length} longest`}
      </p>
      {winner && (
        <table>
          <thead>
            <tr>
              <th scope="col">Rule</th>
              <th scope="col" class="length">
                Length
              </th>
              <th scope="col">Outcome</th>
            </tr>
          </thead>
          <tbody>
            {matches.map((match) => (
              <tr class={match.outcome}>
                <td>
                  <RuleAt rule={match} onGo={onGo} />
                </td>
                <td data-label="Length">{match.length}</td>
                <td>{whyInWords(match, winner)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
