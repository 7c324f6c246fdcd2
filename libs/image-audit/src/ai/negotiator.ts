import { isAboutAnswer } from './failure';
import { chatRequest, type Dialect, type Question } from './prompt';
import type { Objection, Reply } from './reply';

/** An answer without thinking fits in this. */
const FEWEST_TOKENS = 256;

interface Wording {
  question: Question;
  dialect: Dialect;
}

/** Puts a question another way when the server objects to its form, and keeps the form that was taken. */
export class Negotiator {
  // A server that does not take `max_tokens` says so. Some that do not know `max_completion_tokens` silently ignore it.
  #dialect: Dialect = { limitField: 'max_tokens', takesSchema: true };

  async ask(question: Question, send: (request: object) => Promise<Reply>): Promise<Reply> {
    let wording: Wording = { question, dialect: this.#dialect };
    const tried = new Set<Objection>();
    for (;;) {
      const reply = await send(chatRequest(wording.question, wording.dialect));
      if (reply.kind === 'opinion' || (reply.kind === 'final' && isAboutAnswer(reply.failure))) {
        this.#dialect = wording.dialect;
      }
      if (reply.kind !== 'objection' || tried.has(reply.to)) return reply;
      const next = reworded(wording, reply.to);
      if (!next) return reply;
      // The limit can shrink more than once. The other changes would only be undone.
      if (reply.to !== 'limit-size') tried.add(reply.to);
      wording = next;
    }
  }
}

function reworded({ question, dialect }: Wording, objection: Objection): Wording | undefined {
  switch (objection) {
    case 'limit-field': {
      const limitField = dialect.limitField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
      return { question, dialect: { ...dialect, limitField } };
    }
    case 'limit-size': {
      const maxTokens = Math.max(Math.floor(question.maxTokens / 2), FEWEST_TOKENS);
      return maxTokens < question.maxTokens ? { question: { ...question, maxTokens }, dialect } : undefined;
    }
    case 'schema':
      return dialect.takesSchema ? { question, dialect: { ...dialect, takesSchema: false } } : undefined;
  }
}
