import type { AltWords } from './alt-words';

export const fi: AltWords = {
  pictures:
    'kuva, kuvan, valokuva, kuvitus, kuvakaappaus, näyttökuva, banneri, paikkamerkki, nimetön, vaihtoehtoinen teksti',
  icons: 'kuvake, ikoni',
  slots: 'tuote, tausta, galleria, kuvagalleria, profiili, käyttäjä, otsikko, teksti, kuvaus, esikatselu',
  qualifiers: 'ensimmäinen, toinen, kolmas, tuotteen, artikkeli, artikkelin, kansi, pikku',
  owners: 'yrityksen, sivuston, pää, oletus',
  joiners: '',
  openings: 'kuvassa on, kuva jossa',
};

export const hu: AltWords = {
  pictures: 'kép, képe, fotó, fénykép, illusztráció, ábra, képernyőkép, képernyőfotó, bélyegkép, helyőrző, névtelen',
  logos: 'logója',
  icons: 'ikon',
  slots: 'termék, háttér, borító, galéria, képgaléria, profil, felhasználó, leírás, előnézet',
  qualifiers: 'első, második, harmadik, kiemelt, nincs, cikk',
  owners: 'cég, céges, weboldal, alapértelmezett',
  joiners: 'az, egy',
  homonyms: 'kép, ábra',
  openings: 'a képen, a fotón',
};

export const el: AltWords = {
  pictures: 'εικόνα, εικόνας, φωτογραφία, μικρογραφία, διαφάνεια, στιγμιότυπο οθόνης, χωρίς τίτλο',
  logos: 'λογότυπο',
  icons: 'εικονίδιο',
  slots: 'προϊόν, φόντο, προφίλ, τίτλος, περιγραφή',
  qualifiers: 'προϊόντος, άρθρου, χρήστη',
  owners: 'εταιρείας, κύρια',
  joiners: 'του, της, χωρίς',
  openings: 'η εικόνα δείχνει',
};

export const tr: AltWords = {
  pictures: `resim, resmi, görsel, görseli, foto, fotoğraf, fotoğrafı, slayt, ekran görüntüsü, ekran resmi, adsız,
    adsız tasarım, başlıksız`,
  logos: 'logosu',
  icons: 'ikon, simge',
  slots: 'ürün, arka plan, kapak, galeri, profil, kullanıcı, başlık, açıklama, önizleme',
  qualifiers: 'birinci, ikinci, üçüncü, öne çıkan, haber, küçük, yok',
  owners: 'şirket, firma, marka, varsayılan',
  joiners: 'bir',
  homonyms: 'simge, fotoğraf',
  openings: 'bu resimde, bu görselde',
};
