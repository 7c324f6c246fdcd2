import { audit } from '../../test/audit.spec.helper';

const nameOfLink = (html) => audit(html, { scope: 'link-text' }).links[0]?.name;
const link = (content, attributes = '') => `<a href="/" ${attributes}>${content}</a>`;

it.each([
  [
    'aria-labelledby comes first, in its order',
    link('x', 'aria-label="y" aria-labelledby="b gone a"') + '<i id="a">oak</i><i id="b">Red</i>',
    'Red oak',
  ],
  [
    'an empty aria-labelledby is passed over',
    link('x', 'aria-label="Oak" aria-labelledby="e"') + '<i id="e"></i>',
    'Oak',
  ],
  ['a blank aria-label is passed over', link('Oak', 'aria-label=" "'), 'Oak'],
  ['title comes last', link('Oak', 'title="Elm"'), 'Oak'],
  ['it may name itself', link('Buy', 'id="s" aria-labelledby="s t"') + '<i id="t">oak</i>', 'Buy oak'],
  [
    'a reference is followed once',
    link('x', 'id="a" aria-labelledby="b"') + '<i id="b" aria-labelledby="a">Oak</i>',
    'Oak',
  ],
  [
    'a hidden label counts whole',
    link('', 'aria-labelledby="h"') + '<p id="h" hidden>Red <i hidden>oak</i></p>',
    'Red oak',
  ],
  [
    'a shown label loses what is hidden in it',
    link('', 'aria-labelledby="h"') + '<p id="h">Red <i hidden>oak</i></p>',
    'Red',
  ],
  ['inline elements run on', link('O<b>a</b>k'), 'Oak'],
  ['blocks and breaks stand apart', link('<div>Red</div>oak<br>tree'), 'Red oak tree'],
  ['images give their alt', link('Red<img alt="oak"><img alt="x" role="none">'), 'Red oak'],
  [
    'a field gives its value',
    link('', 'aria-labelledby="l"') + '<p id="l">Buy <input value="3" aria-label="x"> oaks</p>',
    'Buy 3 oaks',
  ],
  [
    'a list gives its choice',
    link('', 'aria-labelledby="l"') + '<select id="l"><option>Elm<option selected>Oak</select>',
    'Oak',
  ],
  ['visibility can be undone', link('<i style="visibility:hidden">x<b style="visibility:visible">Oak</b></i>'), 'Oak'],
  ['scripts and styles are not text', link('<style>a{}</style><script>x</script>Oak'), 'Oak'],
  [
    'generated text counts',
    `<style>a::before{content:"Red " attr(data-t)}</style>${link('', 'data-t="oak"')}`,
    'Red oak',
  ],
  ['so does its alternative', `<style>a:after{content:"\\2192" / "Next"}</style>${link('')}`, 'Next'],
  ['aria-owns moves content', link('Red ', 'aria-owns="o"') + '<i id="o">oak</i>', 'Red oak'],
  ['aria-owns cannot make a ring', link('<i aria-owns="a">Oak</i>', 'id="a"'), 'Oak'],
  [
    'an icon gives the title of its symbol',
    link('<svg><use href="#s"/></svg>') + '<svg><symbol id="s"><title>Oak</title></symbol></svg>',
    'Oak',
  ],
])('%s', (_, html, name) => {
  expect(nameOfLink(html)).toBe(name);
});
