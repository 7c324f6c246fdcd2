import { audit } from '../../test/audit.spec.helper';

const bare = (title, body, head = '') => `<html><head><title>${title}</title>${head}</head><body>${body}</body></html>`;
const framed = (title, body) =>
  bare(
    `${title} | Fernhollow`,
    `<header><a href="/"><img src="/logo.png"></a><nav><a href="/plants">Plants</a><a href="/visit">Visit</a></nav></header>
    <main>${body}</main><footer><h2>Find us</h2><p>${'Open daily from nine, in Mill Lane. '.repeat(60)}</p></footer>`,
  );
const headed = (wrap, heading, text = '') => wrap(heading, `<h1>${heading}</h1><p>${text}</p>`);
const refresh = (content) => `<meta http-equiv="refresh" content="${content}">`;
const FAULTS = '<img src="/a.png"><button></button><a href="/b"></a>';
const PROSE = `<p>${'An oak grows slowly. '.repeat(60)}</p>`;
const SUGGESTIONS = Array.from({ length: 20 }, (_, n) => `<li><a href="/plants/${n}">Plant ${n}</a>`).join('');

const conditionOf = (html) => audit(html).condition.replace('PAGE_CONDITION_', '');

describe.each([
  ['alone', bare],
  ["inside its site's header and footer", framed],
])('a notice %s', (_, wrap) => {
  it.each(
    Object.entries({
      MAINTENANCE: [
        'We will be back soon',
        'We’ll be right back!',
        'Our site is currently undergoing scheduled maintenance',
        'Wir sind bald wieder für Sie da',
        'Site en maintenance',
        'Estamos em manutenção',
        'Przerwa techniczna',
        'Sitemiz bakımda',
        'Ведутся технические работы',
        'ただいまメンテナンス中です',
        '系统维护中',
        '서비스 점검 중입니다',
        'الموقع تحت الصيانة',
      ],
      NOT_FOUND: [
        '404: Page not found',
        'Oops! That page can’t be found.',
        'Página no encontrada',
        'Virhe 404',
        '404 – Lehte ei leitud',
      ],
      BLOCK_PAGE: [
        'Request Rejected',
        '403 Forbidden',
        'Sorry, you have been blocked',
        'Zugriff verweigert',
        'Доступ запрещён',
      ],
      SERVER_ERROR: ['Error establishing a database connection', '502 Bad Gateway', 'Erreur 500'],
      PLACEHOLDER: ['This domain is for sale', 'Account Suspended', 'Hier entsteht eine neue Internetpräsenz'],
    }).flatMap(([condition, headings]) => headings.map((heading) => [heading, condition])),
  )('that says "%s" is %s', (heading, condition) => {
    expect(conditionOf(headed(wrap, heading))).toBe(condition);
  });
});

it.each([
  ['MAINTENANCE', 'with only a sentence', 'We will be back soon'],
  ['MAINTENANCE', "under the site's name", headed(bare, 'Fernhollow', 'We will be back soon.')],
  ['MAINTENANCE', 'in a header of its own', bare('Fernhollow', '<header><h1>Down for maintenance</h1></header>')],
  ['MAINTENANCE', 'by its class', bare('Hooldus', '<div class="maintenance-mode"><h1>Oleme varsti tagasi</h1></div>')],
  [
    'MAINTENANCE',
    'by reloading, out of the index',
    bare('Hooldus', '<h1>Oleme varsti tagasi</h1>', `${refresh('60')}<meta name="robots" content="noindex">`),
  ],
  [
    'MAINTENANCE',
    'in a template without landmarks',
    bare(
      'Fernhollow',
      `<div id="menu"><ul>${SUGGESTIONS}</ul></div><h2>We'll be back shortly</h2><div class="footer">${PROSE}</div>`,
    ),
  ],
  ['NOT_FOUND', 'above suggestions', framed('Page not found', `<h1>Page not found</h1><ul>${SUGGESTIONS}</ul>`)],
  ['NOT_FOUND', 'under an apology', framed('Oops', '<h1>Oops!</h1><p>The page you asked for does not exist.</p>')],
  ['BLOCK_PAGE', 'by its reference', bare('Päring', 'Teie tugikood on: 1234567890123456789')],
  ['SERVER_ERROR', 'by its trace', '<b>Fatal error</b>: Uncaught Error in <b>/srv/index.php</b> on line <b>3</b>'],
  ['PLACEHOLDER', 'by its stock title', bare('Apache2 Debian Default Page: It works', PROSE)],
  ['PLACEHOLDER', 'with nowhere to go', headed(bare, 'Coming soon')],
])('knows %s %s', (condition, _, html) => {
  expect(conditionOf(html.startsWith('<html') ? html : `<html>${html}`)).toBe(condition);
});

it.each([
  ['a few faults', bare('Shop', `<h1>Shop</h1>${FAULTS}`)],
  ['one line', headed(bare, 'Closed today')],
  ['a service called maintenance', headed(framed, 'Maintenance', 'We prune and mow.')],
  ['a longer name for that', headed(bare, 'Garden maintenance', 'We prune and mow.')],
  ['films that are coming soon', headed(framed, 'Coming soon', 'The Oak, from Friday.')],
  ['a holiday', headed(framed, 'Opening hours', 'Closed in August. We will be back soon.')],
  ['a closed pool', headed(framed, 'Pool closed for maintenance')],
  ['a house number', headed(bare, '404 Main Street')],
  ['a room number', headed(bare, 'Room 404')],
  ['a page number', headed(bare, '500')],
  ['advice on errors', headed(framed, 'How to fix page not found errors', 'Redirect old addresses.')],
  ['a quoted notice', headed(bare, 'What “access denied” means', 'It says “You have been blocked”.')],
  ['a question', headed(bare, 'Why is my page not found?')],
  ['an essay with the title of a notice', bare('Page not found', `<h1>Page not found</h1>${PROSE}`)],
  ['a banner about maintenance', bare('Oaks', `<p>We will be back soon.</p><h1>Oaks</h1>${PROSE}`)],
  ['a hidden notice', bare('Oaks', '<h1>Oaks</h1><div hidden class="maintenance-mode">We will be back soon</div>')],
  ['a refresh of itself', bare('Scores', '<h1>Scores</h1>', refresh('5; url=/shop/'))],
  ['a refresh after it was read', bare('Thanks', '<h1>Thanks</h1>', refresh('30; url=/'))],
  ['a refresh beside its content', bare('Shop', `<h1>Shop</h1>${FAULTS}`, refresh('0; url=/'))],
  ['a script that may leave', bare('Shop', '<h1>Shop</h1><script>if (old) location = "/old"</script>')],
])('takes a real page with %s for a page', (_, html) => {
  expect(conditionOf(html)).toBe('NORMAL');
});

it.each([
  `<html>${refresh('0;url=/en/')}`,
  bare('Moved', '<p>This page has <a href="/en/">moved</a>.</p>', refresh("3; URL='/en/'")),
  bare('', '<script>window.location.replace("/en/");</script>'),
  bare('', '<script>window.onload = function () { location.href = "../en/" }</script>'),
])('names the target of a stub: %s', (html) => {
  const { condition, stubTarget, findings } = audit(html);
  expect([condition, stubTarget]).toEqual(['PAGE_CONDITION_REDIRECT_STUB', 'https://trees.test/en/']);
  expect(findings.at(-1)).toMatchObject({ rule: 'page-redirect-stub', message: expect.stringContaining(stubTarget) });
});

it.each(['all', 'alt-text', 'headings', 'link-text'])("reports none of a notice's faults in the scope %s", (scope) => {
  expect(audit(headed(framed, 'We will be back soon'), { scope })).toMatchObject({
    findings: [{ rule: 'page-maintenance' }],
    imageCandidates: [],
    notes: expect.arrayContaining([expect.stringContaining('maintenance notice')]),
  });
});
