import { audit } from '../../test/audit.spec.helper';

const TEXT = `<p>${'Oaks grow slowly. '.repeat(20)}</p>`;
const IMAGE = '<img src="oak.jpg">';
const CONTENT = `<h1>Trees</h1>${TEXT}${IMAGE}`;
const isAudited = (body, script = '<script src="/app.js"></script>') =>
  audit(
    `<!doctype html><html lang="en" class="${body.includes('.no-js') ? 'no-js' : ''}"><title>Trees</title>${body}${script}`,
  ).findings.some(({ rule }) => rule === 'image-alt');

it.each([
  `<div id="page" style="visibility:hidden">${CONTENT}</div>`,
  `<p>Loading…</p><div hidden><div style="display:none">${CONTENT}</div></div>`,
  `<header><h1>Trees</h1>${TEXT}</header><main style="display:none">${IMAGE}</main>`,
  `<div style="display:none">${TEXT}${IMAGE}</div>`,
  `<style>[v-cloak] { display: none }</style><h1>Trees</h1>${TEXT}<div v-cloak>${IMAGE}</div>`,
  `<style>.ng-cloak { display: none !important }</style><h1>Trees</h1>${TEXT}<p class="a ng-cloak">${IMAGE}</p>`,
  `<style>.gallery { display: none } .js .gallery { display: block }</style><h1>Trees</h1><p class="gallery">${IMAGE}</p>`,
  `<style>.no-js .gallery { display: none }</style><h1>Trees</h1>${TEXT}<p class="gallery">${IMAGE}</p>`,
  `<style>.elementor-invisible { visibility: hidden }</style><h1>Trees</h1>${TEXT}<p class="elementor-invisible">${IMAGE}`,
  `<h1>Trees</h1>${TEXT}<div data-aos="zoom-in" style="visibility:hidden">${IMAGE}</div>`,
  `<style>p { visibility: hidden; animation: 1s in forwards } @keyframes in { to { visibility: visible } }</style>
   <h1>Trees</h1><p>${IMAGE}</p>`,
])('audits what is soon revealed: %s', (body) => {
  expect(isAudited(body)).toBe(true);
});

it.each([
  `<h1>Trees</h1><div style="visibility:hidden">${TEXT}${IMAGE}</div>`,
  `<h2>Trees</h2>${TEXT}<div hidden><h1>Trees</h1>${IMAGE}</div>`,
  `<p>Trees</p><div role="dialog" hidden>${CONTENT}</div>`,
  `<main>${TEXT}</main><main hidden>${IMAGE}</main>`,
  `<div id="root"></div><div hidden>Your browser is too old. ${IMAGE}</div>`,
  `<style>[x-cloak] { display: none }</style><h1>Trees</h1><div x-show="open" x-cloak>${IMAGE}</div>`,
  `<h1>Trees</h1><ul class="sub-menu animated fadeIn" style="visibility:hidden"><li>${IMAGE}</ul>`,
  `<h1>Trees</h1><div class="reveal" style="display:none">${IMAGE}</div>`,
])('leaves alone what stays hidden: %s', (body) => {
  expect(isAudited(body)).toBe(false);
});

it('reveals nothing on a page without scripts', () => {
  expect(isAudited(`<div style="visibility:hidden">${CONTENT}</div>`, '')).toBe(false);
});
