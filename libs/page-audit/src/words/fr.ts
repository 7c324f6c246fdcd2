import type { WordList } from './word-list';

export const fr: WordList = {
  placeholders: `image, img, photo, photographie, graphique, icône, logo, bannière, vignette, miniature, visuel,
    capture d'écran, illustration, diapositive, sans titre, vide, aucun, null, undefined, alt, texte alternatif,
    description, décorative, test, pas d'image, image à la une, espace réservé, lorem ipsum`,
  imageOpenings: `image de, image d', image du, image des, une image de, une image d', photo de, photo d', photo du,
    photo des, une photo de, une photo d', photographie de, photographie d', image montrant, image représentant`,
  genericLinks: `cliquez ici, cliquer ici, clique ici, cliquez, ici, par ici, lien, ce lien, cette page, plus,
    en savoir plus, savoir plus, lire la suite, la suite, suite, lire plus, voir plus, plus d'infos, plus d'informations,
    plus de détails, détails, continuer, continuer la lecture, voir, lire, découvrir, télécharger`,
  newWindow: 'nouvelle fenêtre, nouvel onglet, autre fenêtre, autre onglet, externe, ouvre dans',
  file: 'télécharger, téléchargez, téléchargement, fichier, document, tableur, présentation, archive',
};
