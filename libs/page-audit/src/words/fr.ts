import type { WordList } from './word-list';

export const fr: WordList = {
  genericLinks: `cliquez ici, cliquer ici, clique ici, cliquez, ici, par ici, lien, ce lien, cette page, plus,
    en savoir plus, savoir plus, lire la suite, la suite, suite, lire plus, voir plus, plus d'infos, plus d'informations,
    plus de détails, détails, continuer, continuer la lecture, voir, lire, découvrir, télécharger`,
  newWindow: 'nouvelle fenêtre, nouvel onglet, autre fenêtre, autre onglet, externe, ouvre dans',
  file: 'télécharger, téléchargez, téléchargement, fichier, document, tableur, présentation, archive',
};
