import type { WordList } from './word-list';

export const de: WordList = {
  genericLinks: `hier klicken, klicken Sie hier, klick hier, klicke hier, bitte hier klicken, klicken, hier, Link,
    dieser Link, diese Seite, mehr, mehr lesen, mehr erfahren, erfahren Sie mehr, mehr dazu, mehr anzeigen, mehr Infos,
    mehr Informationen, weitere Informationen, weitere Infos, lesen Sie mehr, weiterlesen, weiter, Details, Info, ansehen,
    lesen, los, herunterladen, Download`,
  newWindow: `neues Fenster, neuem Fenster, neuen Fenster, neuer Tab, neuem Tab, neuen Tab, neuen Registerkarte,
    neuer Registerkarte, extern, externer, externe, öffnet in`,
  file: 'herunterladen, Download, Datei, Dokument, Tabelle, Präsentation, Archiv',
};
