import { chooseGroups } from '../choose-groups';
import { combinedRules, type Naming } from '../groups';
import { byPrecedence, examplePath, matchesEverything, toRules, type Rule } from '../rule';
import { RuleIndex } from '../rule-index';
import { problem, type Problem } from './problem';

const ASSET_FILE = /\.(css|m?js)(?:\?.*)?$/i;
const CSS_FOLDER = /\/(?:css|styles|stylesheets)\/?$/i;
const JS_FOLDER = /\/(?:js|javascripts?|scripts)\/?$/i;
const MIXED_FOLDER = /\/(?:assets|static|_next|_nuxt|wp-includes|wp-content(?:\/themes|\/plugins)?)\/?$/i;

/** Each costs a few matches, which a hostile file can make slow. */
const MAX_ASSET_RULES = 200;

/** Finds rules that block more than most site owners mean to. */
export function* blockingProblems(byToken: ReadonlyMap<string, Naming[]>): Generator<Problem> {
  const rulesFor = (name: string): Rule[] => toRules(combinedRules(chooseGroups(byToken, name, 'full')?.namings ?? []));

  yield* wholeSite(rulesFor('*'));
  yield* assets(rulesFor('Googlebot'));
  for (const { allows, source } of rulesFor('Mediapartners-Google')) {
    if (allows) continue;
    const message = "This rule keeps AdSense's crawler out, so it cannot choose relevant ads for these pages.";
    yield problem('blocks-adsense', source, message);
  }
}

function* wholeSite(rules: Rule[]): Generator<Problem> {
  const [widest] = rules.filter(matchesEverything).sort(byPrecedence);
  if (!widest || widest.allows) return;
  const whom = 'for every crawler that has no group of its own';
  yield rules.some((rule) => rule.allows && examplePath(rule) !== undefined && byPrecedence(rule, widest) < 0)
    ? problem('blocks-all-but-allowed', widest.source, `This blocks all that no Allow rule opens, ${whom}.`)
    : problem('blocks-everything', widest.source, `This blocks the whole site ${whom}.`);
}

function* assets(rules: Rule[]): Generator<Problem> {
  const index = new RuleIndex(rules);
  let examined = 0;
  for (const rule of rules) {
    const examples = rule.allows ? [] : assetsUnder(rule);
    if (examples.length === 0) continue;
    if (++examined > MAX_ASSET_RULES) return;

    const blocked = examples.filter(({ paths }) => paths.every((path) => index.winner(path)?.allows === false));
    if (blocked.length > 0) {
      const message = `This blocks ${blocked.map(({ kind }) => kind).join(' and ')} files for Googlebot.`;
      const fix = 'If pages need them to display, remove the rule or open them with a longer Allow rule.';
      yield problem('blocks-css-or-js', rule.source, `${message} ${fix}`);
    }
  }
}

/** For each kind of file that a rule seems aimed at, the places where such a file would be. */
function assetsUnder(rule: Rule): { kind: string; paths: string[] }[] {
  const path = examplePath(rule) ?? '';
  const extension = ASSET_FILE.exec(path)?.[1];
  if (extension) return [{ kind: extension.toLowerCase() === 'css' ? 'CSS' : 'JavaScript', paths: [path] }];
  if (rule.pattern.endsWith('$')) return [];

  const folder = path.replace(/\/?$/, '/');
  const mixed = MIXED_FOLDER.test(path);
  return [
    { kind: 'CSS', type: 'css', holdsIt: mixed || CSS_FOLDER.test(path) },
    { kind: 'JavaScript', type: 'js', holdsIt: mixed || JS_FOLDER.test(path) },
  ]
    .filter(({ holdsIt }) => holdsIt)
    .map(({ kind, type }) => ({ kind, paths: ['', `${type}/`, 'static/'].map((sub) => `${folder}${sub}a.${type}`) }));
}
