import { describeRule } from '../../test/audit.spec.helper';

const under = (query, declaration, selector = 'body') =>
  `<style>@media ${query} { ${selector} { ${declaration} } }</style><i></i>`;

describeRule('orientation-lock', {
  error: [
    under('(orientation: portrait)', 'transform: translateX(1px) rotate(-90deg)'),
    under('(orientation: landscape)', 'rotate: z 0.75turn', 'html'),
    under('(orientation: landscape) and (max-width: 900px)', 'transform: matrix(0, -1, 1, 0, 0, 0)'),
  ],
  fine: [
    under('(orientation: portrait)', 'transform: rotate(180deg)'),
    under('(orientation: portrait)', 'rotate: x 90deg'),
    under('(orientation: portrait)', 'rotate: 90deg', 'i'),
    under('(max-width: 600px)', 'rotate: 90deg') + under('(orientation: portrait)', 'color: red'),
  ],
});
