import { describeRule } from '../../test/audit.spec.helper';

describeRule('aria-attribute-defined', {
  error: ['<nav aria-labeledby="x"></nav>'],
  warning: ['<nav aria-role="menu" hidden></nav>'],
  fine: ['<nav ARIA-LABEL="Shop" aria-description="All trees" data-aria-x="1"></nav>'],
});

describeRule('aria-attribute-value', {
  error: [
    '<button aria-expanded="open">Menu</button>',
    '<button aria-pressed="half">Bold</button>',
    '<input aria-required="undefined">',
    '<h2 aria-level="1.5">Oaks</h2>',
    '<i role="slider" aria-valuenow="ten"></i>',
    '<p aria-live="rude"></p>',
    '<p aria-relevant="text colours"></p>',
  ],
  warning: ['<p aria-hidden="no" hidden></p>'],
  review: ['<button aria-expanded="{{open}}">Menu</button>'],
  fine: [
    '<button aria-expanded="undefined" aria-pressed="MIXED" aria-haspopup="dialog">Menu</button>',
    '<i role="slider" aria-valuenow="-1.5e2"></i>',
    '<p aria-live="" aria-relevant="text removals" aria-describedby="not there"></p>',
    '<math aria-hidden="no"></math>',
  ],
});

describeRule('aria-attribute-allowed', {
  error: [
    '<a href="/" aria-selected="true">Home</a>',
    '<div aria-checked="true">Oak</div>',
    '<hr aria-valuenow="3">',
    '<video controls aria-sort="other"></video>',
  ],
  warning: ['<input aria-expanded="false">'],
  review: ['<ul aria-expanded="false"></ul>'],
  fine: [
    '<div aria-live="polite"></div>',
    '<input type="password" aria-required="true">',
    '<button role="none" aria-pressed="true">Bold</button>',
    '<table><tr><th aria-sort="ascending">Price</th></tr></table>',
    '<tree-picker aria-checked="true"></tree-picker>',
    '<div aria-checked="true" hidden></div>',
  ],
});

describeRule('aria-attribute-prohibited', {
  error: ['<span aria-label="Five stars"></span>'],
  warning: [
    '<p aria-label="Price">£5</p>',
    '<strong aria-braillelabel="p">£5</strong>',
    '<div aria-roledescription="slide">Oak</div>',
  ],
  review: ['<a href="/"><i aria-label="Home"></i></a>', '<h2 id="a">Oaks</h2><div aria-labelledby="a">Tall</div>'],
  fine: ['<span role="img" aria-label="Five stars"></span>', '<section aria-label="Oaks"></section>'],
});

describeRule('aria-attribute-required', {
  error: [
    '<i role="switch">Gift</i>',
    '<i role="radio" aria-checked="">Oak</i>',
    '<i role="separator" tabindex="0"></i>',
    '<input role="combobox" aria-expanded="true">',
  ],
  warning: ['<p role="heading">Oaks</p>'],
  review: ['<i role="checkbox" :aria-checked="on">Gift</i>'],
  fine: [
    '<input type="checkbox" role="switch">',
    '<select role="combobox"></select>',
    '<i role="separator"></i>',
    '<i role="option">Oak</i>',
    '<i role="slider" hidden></i>',
  ],
});
