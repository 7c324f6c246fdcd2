// Texts that a program, a template or a picture desk left where a description belongs.

const TEMPLATE =
  /\{\{.{0,80}\}\}|[$#]\{.{1,80}\}|<[%?]|\{%|\{\$?[a-z_][\w.]+\}|\{\d\}|^%\d?\$?[sd]$|%%?[a-z_]{3,}%|###\w+###|\[object \w+\]|^\[\[.*\]\]$|^\$[a-z_][\w>[\]'-]+$|^__\w+__$|^(?:translation missing|missing translation)\b/i;
/** "home.hero.alt" and "product:imageAlt", but not "news.example.org" or "Node.js". */
const TRANSLATION_KEY =
  /^(?:[\w-]+[.:])+(?:\w*(?:Alt|Title|Name|Text|Label|Image)|(?:\w+[_-])?(?:alt|title|text|label|caption|description|image|img|logo)(?:[_A-Z-]\w*|\d+)?)$|^(?:product|item|post|image|user|data|this|props)\.name$/;

/** Whether a template's variable or a translation's key was never replaced. */
export function isUnfilled(text: string): boolean {
  return TEMPLATE.test(text) || TRANSLATION_KEY.test(text);
}

const DUMMY = /^lorem ipsum\b|^(?:n a|click to edit|foo|foo ?bar|bla(?:h| ?bla)+|(?:asd|sdf|qwe)[adefgqrstwy]{0,9})$/;

/** Sample text, or keys pressed to get past a required field. */
export function isDummy(text: string, words: string): boolean {
  return DUMMY.test(words) || /^([a-z])\1{2,19}$/.test(text);
}

/** What Microsoft Office adds to its guess, in its languages, and how Facebook, Instagram and Bing open theirs. */
const GUESS = new RegExp(
  [
    'description automatically generated',
    'description generated with (?:very )?high confidence',
    'ai generated content may be incorrect',
    'automatisch (?:generierte beschreibung|gegenereerde beschrijving)',
    'ki generierte inhalte konnen fehlerhaft',
    'description generee automatiquement',
    'contenu genere par l ia peut etre',
    'descripcion generada automaticamente',
    'contenido generado por ia puede ser',
    'descricao gerada automaticamente',
    'conteudo gerado por ia pode estar',
    'descrizione generata automaticamente',
    'contenuto generato dall ia potrebbe',
    'door ai gegenereerde inhoud is mogelijk',
    'opis wygenerowany automatycznie',
    'automatiskt genererad beskrivning',
    'automatisk generer?e?t beskrivelse',
    '^(?:a picture containing|image may contain|may be an? (?:image|graphic) of) ',
    '^(?:image result for|bildergebnis fur|resultado de image[nm] (?:de|para)|resultat de recherche d images pour) ',
    '^(?:risultati immagini per|afbeeldingsresultaat voor|znalezione obrazy dla zapytania|bildresultat for) ',
    '^ein bild das (?:\\w+ ){1,12}enthalt$',
    '^this image has an empty alt attribute',
  ].join('|'),
);

export function isMachineText(words: string): boolean {
  return words.length >= 18 && GUESS.test(words);
}

const NAME = String.raw`i?\p{Lu}[\p{L}.'’-]*(?: [\p{Lu}\d][\p{L}.'’-]*){0,3}`;
const AGENCY = String.raw`(?:AP(?: File)?(?: Photo)?|AFP|EPA|dpa|Reuters|REUTERS|Getty Images|Getty|Shutterstock|Unsplash|Pexels|Pixabay|Freepik|iStock(?:[Pp]hoto)?|Adobe Stock)`;
const NAMES = String.raw`${NAME}(?:(?: ?[/|&] ?|, | (?:and|for|on|from|via|auf|sur|en) )${NAME}){0,3}`;
/** "Photo: Ada Oak" may as well name its subject, so a colon needs brackets, or an agency's name. */
const CREDIT = new RegExp(
  String.raw`^\(?(?:(?:(?:Photo(?:graph)?|Image|Picture) (?:by|via|courtesy of|[Cc]redit:?)|[Cc]redit:|(?<=\()(?:Photo|PHOTO|Foto|Image|Source):|Courtesy of) ${NAMES}` +
    String.raw`|(?:(?:Photo|PHOTO|Foto|Image|Bild): |© ?)?(?:AP (?:File )?Photo|${AGENCY} ?/ ?${NAMES}|${NAME}(?: ?[/&] ?${NAME}){0,2} ?/ ?${AGENCY}(?: ?[/&] ?${NAME})?))\)?$` +
    String.raw`|^\(${AGENCY}\)$|^(?:Photo|PHOTO|Foto|Image|Bild): ${AGENCY}$|^© ?(?:\d{4} )?${NAMES}$`,
  'u',
);
const MAX_CREDIT_LENGTH = 80;

/** Whether a text says only who took the picture. */
export function isCredit(text: string): boolean {
  return text.length <= MAX_CREDIT_LENGTH && /[/:(©]| by | via |ourtesy|^AP /.test(text) && CREDIT.test(text);
}
