// What links are called, in their text and their addresses: in English, German, French, Spanish, Italian, Portuguese,
// Dutch, Polish, Czech, the Nordic languages and Russian. All is in lower case and without accents, and a space may be
// missing, so that "log in" is "login" too.

/** Phrases that tell what a link is for. */
export interface Vocabulary {
  /** Enough as part of a short label. */
  telling: RegExp;
  /** Everyday words, which must be the whole label. */
  alone: RegExp;
}

function vocabulary(telling: string, alone: string): Vocabulary {
  const anyOf = (list: string): string => list.trim().split(/,\s+/).join('|').replaceAll(' ', ' ?');
  return { telling: new RegExp(`(?:^| )(?:${anyOf(telling)})(?= |$)`), alone: new RegExp(`^(?:${anyOf(alone)})$`) };
}

/** Following one of these does something. */
export const ACTION = vocabulary(
  `log out, log off, sign out, abmelden, ausloggen, deconnexion, deconnecter, cerrar sesion, desconectar, disconnetti,
  terminar sessao, encerrar sessao, uitloggen, afmelden, wyloguj, odhlasit, logga ut, logg ut, log ud, kirjaudu ulos,
  add(?: .*)? to (?:my )?(?:cart|basket|bag|wish list|compare), (?:cart|basket|wish list) (?:add|remove|clear|change),
  add (?:cart|item), in den (?:warenkorb|einkaufswagen), zum warenkorb hinzufugen, ajouter au panier,
  (?:anadir|agregar) (?:al carrito|a la cesta), aggiungi al carrello, adicionar ao carrinho, in (?:de )?winkel(?:wagen|mand),
  toevoegen aan winkelwagen, (?:dodaj )?do koszyka, do kosiku, lagg i varukorg(?:en)?, læg i kurv, legg i handlekurv,
  lisaa ostoskoriin, (?:добавить )?в корзину, unsubscribe, abbestellen, desabonner, darse de baja`,
  'sign off, salir, esci, sair, выити, выход, abmeldung, odhlaseni, remove item',
);

export const SIGN_IN = vocabulary(
  `log in, log on, sign in, sign up, my account, create (?:an )?account, (?:forgot|lost|reset) (?:your )?password,
  password reset, wp admin, einloggen, registrieren, mein konto, kundenkonto, se connecter, mon compte, creer un compte,
  iniciar sesion, registrarse, mi cuenta, registrati, (?:il )?mio account, area riservata, iniciar sessao, minha conta,
  cadastre se, inloggen, registreren, mijn account, zaloguj, logowanie, zarejestruj, moje konto, prihlasit, prihlaseni,
  logga in, logg inn, log ind, mina sidor, mitt konto, min konto, kirjaudu, воити, личныи кабинет`,
  `accounts?, auth, oauth2?, sso, admin, register, registration, password, anmelden, anmeldung, konto, connexion, compte,
  s inscrire, inscription, acceder, acceso, ingresar, cuenta, registro, accedi, entrar, conta, cadastro, aanmelden,
  rejestracja, registrace, вход, регистрация`,
);

export const LEGAL = vocabulary(
  `privacy (?:policy|notice|statement|choices|settings|cent(?:er|re)), terms (?:of (?:use|service|sale)|(?:and )?conditions),
  cookies? (?:policy|notice|settings|preferences|statement), legal (?:notices?|information), conditions of use,
  (?:refund|returns?|shipping) policy, do not sell, impressum, datenschutz\\w*, agb, nutzungsbedingungen, widerruf\\w*,
  \\w*geschaftsbedingungen, mentions legales, (?:politique de )?confidentialite, conditions (?:generales|d utilisation), cg[uv],
  donnees personnelles, aviso legal, (?:(?:politica|aviso) de )?privacidade?, terminos (?:y condiciones|de uso), politica de cookies, note legali,
  informativa (?:sulla )?privacy, termini (?:e condizioni|di \\w+), termos (?:de uso|e condicoes),
  privacy(?:beleid|verklaring), \\w*voorwaarden, cookiebeleid, prywatnosci, regulamin, obchodni podminky,
  osobnich udaju, integritetspolicy, \\w*villkor, privatlivspolitik, \\w*betingelser, personvern\\w*, tietosuoja\\w*,
  kayttoehdot, конфиденциальности, пользовательское соглашение`,
  `privacy, terms, tos, legal, legals, policies, cookies, imprint, disclaimer, copyright, licen[cs]e, eula, gdpr, dsgvo,
  rgpd, rodo, dmca, trademarks?, terminos, condiciones, termini, termos, colofon, rechtliches`,
);

/** A page that is likely to have a form. */
export const FORM = vocabulary(
  `contact (?:us|form|sales), get in touch, (?:get|request) a (?:quote|demo), book (?:now|a \\w+|an appointment),
  kontaktformular, nous contacter, contactez nous, contactanos, contattaci, fale conosco, ota yhteytta`,
  'contacts?, kontakty?, kontakta oss, contactos?, contatti, contato, yhteystiedot, контакты, booking, apply, donate',
);

/** Pages that are empty for a newcomer, or only list or repeat other pages. */
export const MINOR = vocabulary(
  'shopping (?:cart|bag|basket), view (?:cart|source|history)',
  `cart, basket, bag, checkout, wish list, compare, warenkorb, kasse, merkzettel, panier, carrito, cesta, carrello, carrinho,
  winkel(?:wagen|mand), koszyk, kosik, varukorg, корзина, search, suche, recherche, buscar, busca, cerca, zoeken, szukaj,
  tags?, authors?, autor, auteur, journaliste, bio, by, users?, preferences, settings, report, profiles?, site map, print, share, edit, amp, label`,
);

/** Languages as they call themselves in a site's switcher, by their codes. */
export const OWN_NAMES: Readonly<Record<string, string>> = {
  english: 'en',
  deutsch: 'de',
  francais: 'fr',
  espanol: 'es',
  italiano: 'it',
  portugues: 'pt',
  nederlands: 'nl',
  polski: 'pl',
  cestina: 'cs',
  cesky: 'cs',
  svenska: 'sv',
  dansk: 'da',
  norsk: 'no',
  suomi: 'fi',
  magyar: 'hu',
  romana: 'ro',
  turkce: 'tr',
  catala: 'ca',
  ελληνικα: 'el',
  русскии: 'ru',
  украінська: 'uk',
  日本語: 'ja',
  中文: 'zh',
};
