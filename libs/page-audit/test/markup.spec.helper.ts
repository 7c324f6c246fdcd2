import fc from 'fast-check';

const word = (list) => fc.constantFrom(...list.split(' '));
const joined = (part, maxLength, separator = '') =>
  fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(separator));

const tag = word(`a area b body button caption details dd div dl DIV dt fieldset figcaption figure frameset h1 h4 head \
html iframe img input label legend li map math meta noscript object option p picture pre script select source style \
summary svg table td template textarea th title tr ul use x-y foreignObject base`);
const name =
  word(`id href src srcset alt role for class style lang type hidden tabindex title headers usemap name content \
autocomplete http-equiv data aria-labelledby aria-owns aria-label aria-hidden aria-describedby aria-level ALT __proto__`);
const value = fc.oneof(
  word(
    'a b a\tb #a #%E0 link none list row img true -1 en refresh image display:none constructor __proto__ // &amp; ,,',
  ),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const attribute = fc.tuple(name, word(`" " ' `), value).map(([key, quote, text]) => `${key}=${quote}${text}${quote}`);
const css = joined(
  word(
    'a .a #a * > ~ , & { } ( ) ; \\ " : :not( :has( :nth-child( ::before [id @media @layer display:none content: /*',
  ),
  12,
);

/** Broken markup made of the tags, attributes and styles that the rules look at. */
export const markup = joined(
  fc.oneof(
    { weight: 5, arbitrary: fc.tuple(tag, joined(attribute, 4, ' ')).map((parts) => `<${parts.join(' ')}>`) },
    { weight: 2, arbitrary: tag.map((tagName) => `</${tagName}>`) },
    {
      weight: 2,
      arbitrary: fc.oneof(value, fc.constantFrom(' ', '\n', '\r\n', '\0', '<', '&', '<!--', '-->', ' a b ')),
    },
    { weight: 1, arbitrary: css.map((text) => `<style>${text}{display:none}</style>`) },
  ),
  30,
);
