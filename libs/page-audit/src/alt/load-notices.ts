// Some authors take alt text for a message to show when the image does not load.
import { extensionOf } from '../content/addresses';

const FAULTS =
  `error|err|oops|sorry|failed|broken|missing|unavailable|not ?(?:found|available|loaded|loading|showing|supported)
  |loading|please wait|(?:failed|unable) to load|(?:network|server|loading|load) (?:error|issue|problem|failed)
  |(?:can ?t|cannot|could ?n ?t|could not) (?:be )?(?:load|loaded|display|displayed|show|shown|find|found)
  |(?:slow|no) (?:internet|network)|something went wrong
  |fehler|wird geladen|ladt|nicht (?:gefunden|verfugbar|geladen)|erreur|chargement|introuvable|indisponible
  |cargando|no (?:disponible|encontrad[ao]|carga|se pudo cargar)|erro|carregando|nao (?:encontrad[ao]|carregou)
  |errore|caricamento|non (?:disponibile|trovat[ao])|niet gevonden|ładowanie|bład|ошибка|загрузка
  |加载中|加载失败|走丢了|无法显示`.replace(/\n */g, '');
const PICTURE = '(?:the |this )?(?:image|img|photo|picture|pic|logo|bild|imagen|imagem|immagine|图片)';

const BARE = new RegExp(`^(?:${FAULTS})$`);
const OF_PICTURE = new RegExp(
  `^(?:(?:sorry|oops|error) )?(?:${PICTURE} ?(?:is )?(?:${FAULTS}|coming soon|folgt)|(?:${FAULTS}|no) (?:in |loading )?${PICTURE})$`,
);
/** The files of spinners and warning signs, of which "Loading" or "Error" is just what there is to say. */
const SIGN = /(?<!up|down)load|spin|wait|progress|err|fail|warn|alert|cross|found|empty|40\d|50\d|sorry|oops|icon/i;

const MAX_LENGTH = 50;

/** "Image failed to load". `words` is the text as `plainWords` gives it. */
export function saysImageIsMissing(words: string): boolean {
  return words.length <= MAX_LENGTH && OF_PICTURE.test(words);
}

/** "Error" or "Loading…" for an image that gives no sign of being about either. */
export function isStrayNotice(words: string, url: string): boolean {
  if (words.length > MAX_LENGTH || !BARE.test(words)) return false;
  const fileName = url.slice(url.lastIndexOf('/') + 1);
  return /^(?:jpe?g|png|webp|avif)$/.test(extensionOf(url)) && !SIGN.test(fileName);
}
