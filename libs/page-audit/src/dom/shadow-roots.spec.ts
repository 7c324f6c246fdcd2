import { findingsOf } from '../../test/audit.spec.helper';

const card = (shadow, light = '') =>
  `<oak-card><template shadowrootmode="open">${shadow}</template>${light}</oak-card>`;

it('gives the path into a shadow tree, and the line in the source', () => {
  expect(findingsOf('button-name', card('<p id="a">\n<button></button></p>'))).toMatchObject([
    { severity: 'SEVERITY_ERROR', selector: 'body > oak-card >>> p > button', line: 2 },
  ]);
});

it('gives a slotted element the path by which it was written', () => {
  const html = card('<p><slot name="b"></slot></p><slot></slot>', '<img src="a" alt="Oak"><img slot="b" src="b">');
  expect(findingsOf('image-alt', html)).toMatchObject([{ selector: 'body > oak-card > img:nth-child(2)' }]);
});

it('is sure of a name that a shadow tree lacks, and doubts one that a script may yet render', () => {
  const severityOf = (inner) => findingsOf('button-name', `<button>${inner}</button>`)[0].severity;
  expect([severityOf(card('<i></i>')), severityOf('<oak-icon></oak-icon>')]).toEqual([
    'SEVERITY_ERROR',
    'SEVERITY_REVIEW',
  ]);
});

it('takes slotted items for those of the list around the slot', () => {
  expect(findingsOf('list-structure', card('<ul><slot></slot></ul>', '<li>Oak</li>'))).toEqual([]);
});
