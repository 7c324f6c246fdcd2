import { describeRule } from '../../test/audit.spec.helper';

describeRule('aria-hidden-focus', {
  error: [
    '<a href="/" aria-hidden="true">Oak</a>',
    '<div aria-hidden="true"><div aria-hidden="true"><select></select></div></div>',
    '<details aria-hidden="true"><summary>Care</summary></details>',
    '<div aria-hidden="true"><a href="/" style="position:absolute;top:-999em">Oak</a></div>',
  ],
  review: ['<link rel="stylesheet" href="site.css"><div aria-hidden="true"><a href="/">Oak</a></div>'],
  fine: [
    '<div aria-hidden="true"><a href="/" tabindex="-1">Oak</a><a href="/" hidden>Elm</a></div>',
    '<fieldset aria-hidden="true" disabled><input></fieldset>',
    '<div aria-hidden="true" inert><input></div>',
    '<details><summary>Care</summary><input aria-hidden="true"></details>',
    '<input aria-hidden="false">',
  ],
});

describeRule('nested-focus', {
  error: ['<button>Buy <a href="/terms">terms</a></button>', '<i role="switch"><input type="checkbox"></i>'],
  fine: ['<i role="switch"><input type="checkbox" disabled></i>', '<a href="/"><button>Buy</button></a>'],
});
