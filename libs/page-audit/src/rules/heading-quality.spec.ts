import { describeRule } from '../../test/audit.spec.helper';

describeRule('heading-none', {
  warning: ['<html><p>Oak</p></html>', '<html><h1 hidden>Oak</h1>Oak</html>'],
  fine: ['<html><p role="heading">Oak</p></html>'],
});

describeRule('heading-no-h1', {
  warning: ['<html><h2>Oak</h2></html>'],
  fine: ['<html><h2 aria-level="1">Oak</h2></html>', '<html><p>Oak</p></html>'],
});

describeRule('heading-first-level', {
  warning: ['<html><h3>Menu</h3><h1>Oak</h1></html>'],
  fine: ['<html><h2>Menu</h2><h1>Oak</h1></html>'],
});

describeRule('heading-order', {
  warning: ['<h3>Oak</h3>', '<h2 hidden>Trees</h2><h3>Oak</h3>'],
  fine: ['<h2>Oak</h2><h3>Care</h3><h4>Water</h4><h2>Elm</h2>'],
});

describeRule('heading-too-long', { review: [`<h2>${'x'.repeat(161)}</h2>`], fine: [`<h2>${'x'.repeat(160)}</h2>`] });

describeRule('heading-fake', {
  review: ['<p><b>Planting</b></p><p>Dig.</p>', '<p style="font-weight: 700">Planting</p><p>Dig.</p>'],
  fine: [
    '<p><b>Never plant in frost.</b></p><p>Dig.</p>',
    '<p><b>Planting</b> takes an hour</p><p>Dig.</p>',
    '<p><input type="submit" value="Send"></p><p>Dig.</p>',
    '<p><span aria-label="Five stars"></span></p><p>Dig.</p>',
    '<p>Dig.</p><p><b>The nursery</b></p>',
    '<p><b><a href="/">Planting</a></b></p><p>Dig.</p>',
  ],
});
