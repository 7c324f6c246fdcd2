import { describeRule } from '../../test/audit.spec.helper';

const image = (alt, more = 'src="oak.jpg"') => `<img alt="${alt}" ${more}>`;
const images = (alts) => alts.map((alt) => image(alt));
const inLanguages = (alts) => Object.entries(alts).map(([lang, alt]) => `<p lang="${lang}">${image(alt)}</p>`);

describeRule('alt-file-name', {
  warning: [
    ...images(['oak.JPG', 'IMG_2041', 'https://trees.test/oak', '800 x 600']),
    image('oak_tree_2', 'src="/oak_tree_2.jpg"'),
  ],
  fine: [...images(['Oak', 'A 4x4 under an oak']), image('Coca-Cola', 'src="/Coca-Cola.png"')],
});

describeRule('alt-placeholder', {
  warning: [
    ...images(['Image', 'photo 3', '***']),
    ...inLanguages({ es: 'Imagen', fr: 'image', de: 'Bild', 'pt-BR': 'Imagem' }),
  ],
  fine: [...images(['Trees logo', '🌳', '樫']), ...inLanguages({ nl: 'image', '': 'image', en: 'Bild' })],
});

describeRule('alt-redundant-opening', {
  review: inLanguages({
    en: 'Image of an oak',
    es: 'Imagen de un roble',
    fr: 'Photo d’un chêne',
    de: 'Bild von einer Eiche',
    pt: 'Foto de um carvalho',
  }),
  fine: images(['A mirror image of an oak', 'Image offices']),
});

describeRule('alt-too-long', { review: images(['x'.repeat(201)]), fine: images(['x'.repeat(200)]) });

describeRule('alt-same-as-nearby', {
  review: [image('Oak') + image('oak', 'src="elm.jpg"')],
  fine: [image('Star').repeat(5), image('Oak') + '<p>Text</p>'.repeat(20) + image('Oak', 'src="elm.jpg"')],
});

describeRule('alt-repeats-text', {
  review: [
    `<figure>${image('An oak')}<figcaption>An oak.</figcaption></figure>`,
    image('Oak', 'title="Oak"'),
    `<a href="/oak">${image('Oak')} Oak</a>`,
    `${image('Oak')}<a href="/oak">Oak</a>`,
  ],
  fine: [`<a href="/oak">${image('Oak')}</a>`, `<figure>${image('An oak')}<figcaption>Kew</figcaption></figure>`],
});

describeRule('alt-empty-in-figure', {
  review: [`<figure>${image('')}<figcaption>Kew</figcaption></figure>`],
  fine: [`<figure>${image('')}</figure>`, `<figure><figcaption>${image('')} Kew</figcaption></figure>`],
});
