import { describeRule } from '../../test/audit.spec.helper';

const table = (cell, attributes = '') => `<table ${attributes}><tr><th id="tree">Tree</th>${cell}</tr></table>`;

describeRule('table-headers', {
  error: [
    table('<td headers="tree price">Oak</td>'),
    table('<td id="oak" headers="oak">Oak</td>'),
    table('<td headers="name"><b id="name">Oak</b></td>'),
    table('<td><table><tr><td headers="tree">Oak</td></tr></table></td>'),
  ],
  fine: [
    table('<td headers=" tree ">Oak</td>').repeat(2),
    table('<td headers="price">Oak</td>', 'role="presentation"'),
    table('<td headers="price">Oak</td>', 'hidden'),
  ],
});
