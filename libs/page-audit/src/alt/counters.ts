// Whether the number at the end of a text only counts images ("Team 2") or belongs to a name ("Team 7", "omega-3").
import { addTo } from '../collections';
import { tokens } from '../text';

/** A number up to this one is taken for a counter without more proof. */
export const LOW_COUNT = 4;

export const COUNTER = /(?<=\D) ?0?(\d\d?)(?: of \d+)?$/;

/** After these, the number is what the image is about. */
export const NUMBERED_BY_NATURE = new RegExp(
  `\\b(?:${tokens(`step stage phase level part chapter volume vol book issue edition episode season series lesson unit module
    page day week round class grade year floor zone hall line size type option no number channel section platform top web
    schritt stufe teil kapitel band folge seite tag etape niveau partie chapitre tome saison jour paso nivel parte
    capitulo pagina dia passo livello stap deel krok czesc strona steg del`).join('|')})$`,
);

/** Templates and editors number these words, but so do the names of bands, firms, knots and storms. */
const NUMBERED_NAME = /^(?:team|figure|category|gr(?:uppe|oupe|upp?o|oep)) ([1-9]\d?)$/i;

export function mayBeNumberedName(text: string): boolean {
  return /^\p{Lu}/u.test(text) && Number(NUMBERED_NAME.exec(text)?.[1]) > LOW_COUNT;
}

/** Those of a page's texts, given as plain words, that it also has with the number before or after. */
export function inSeries(texts: readonly string[]): Set<string> {
  const byStem = new Map<string, { words: string; count: number }[]>();
  for (const words of texts) {
    const counter = COUNTER.exec(words);
    if (counter) addTo(byStem, words.slice(0, counter.index), { words, count: Number(counter[1]) });
  }
  const counted = [...byStem.values()].flatMap((series) => {
    const counts = new Set(series.map(({ count }) => count));
    return series.filter(({ count }) => counts.has(count - 1) || counts.has(count + 1));
  });
  return new Set(counted.map(({ words }) => words));
}
