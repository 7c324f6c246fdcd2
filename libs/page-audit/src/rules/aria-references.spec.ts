import { describeRule } from '../../test/audit.spec.helper';

describeRule('aria-reference-missing', {
  review: ['<button aria-controls="#cart">Cart</button><div id="cart"></div>', '<input aria-describedby="hint">'],
  fine: [
    '<input aria-describedby="error hint"><p id="hint">Your town</p>',
    '<button aria-controls="menu" aria-expanded="false">Menu</button>',
    '<input aria-describedby="">',
    '<input aria-describedby="hint" hidden>',
  ],
});
