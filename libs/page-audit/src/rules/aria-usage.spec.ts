import { describeRule } from '../../test/audit.spec.helper';

describeRule('aria-role-allowed', {
  review: ['<h2 role="button" tabindex="0">Oak</h2>'.repeat(2), '<ul role="directory"></ul>'],
  fine: ['<a href="/" role="button">Oak</a>', '<a role="img">Oak</a>', '<nav role="navigation"></nav>'],
});

describeRule('aria-conflict', {
  warning: [
    '<body aria-hidden="true">',
    '<input type="checkbox" aria-checked="true">',
    '<div role="group" aria-brailleroledescription="sld"></div>',
  ],
  fine: ['<input type="checkbox" role="switch" aria-checked="true" checked>'],
});

const card = (name) => `<h2 id="a">${name}</h2><button aria-describedby="a">Buy</button>`;
describeRule('id-ambiguous', { review: [card('Oak') + card('Elm')], fine: [card('Oak') + card('Oak')] });
