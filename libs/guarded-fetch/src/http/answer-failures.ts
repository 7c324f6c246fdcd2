import { failure } from '@gotalt/contracts';
import { FetchFailure } from '../fetch-failure';

/** An answer that browsers refuse too. `problem` names the part that is at fault. */
export class MalformedAnswer extends FetchFailure {
  constructor(problem: string) {
    super(failure('connection', `The site's answer is not valid HTTP: ${problem}.`));
  }
}

/** The connection ended where the answer does not. */
export class CutShort extends FetchFailure {
  constructor(where: string) {
    super(failure('connection', `The site closed the connection ${where}.`));
  }
}

/** The site was closing a kept connection just as a request went out on it. A new connection may well do better. */
export class StaleConnection extends FetchFailure {
  constructor(readonly httpStatus = 0) {
    super(failure('connection', 'The site closed a kept connection as the request was sent.'));
  }
}
