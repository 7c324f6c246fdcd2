// Pages on which every rule finds something, beside near misses. Add lines at a page's end, so that none is renumbered.
export const SAMPLE_PAGES = [
  `<!doctype html><html lang="en"><title>Trees</title><h1>Trees</h1>
<img src="/oak.jpg"><br><img src="/ash.jpg" alt=""><br><img src="/elm.jpg" hidden>
<input type="image" src="/go.png"><input type="image" src="/on.png" alt="Order">
<svg role="img"></svg><svg></svg><object data="/a.mp4" type="video/mp4"></object>
<p><a href="/cart"></a> or <a href="/list" title="Your list"></a> or <a name="here"></a></p>
<h2></h2><h4>Prices</h4><h2>${'A long heading. '.repeat(11)}</h2>
<button></button><button aria-label="Close"></button><button :aria-label="name"></button>
<input name="town"><input name="street" placeholder="Street"><select name="size"></select>
<div role="menu"><div role="menuitem"></div></div><details><summary></summary></details>
<iframe src="/map"></iframe><iframe src="/ad" tabindex="-1"></iframe>
<p lang="zzzzz">Baum</p><p lang="de-CH">Baum</p><p role="tre">Oak</p>
<div role="tab">Oak</div><div role="list"><p>Ash</p></div>
<a href="/yew" role="presentation">Yew</a><p aria-lable="x" aria-live="loud">Oak</p>
<p aria-checked="true">Oak</p><span aria-label="Ash">Ash</span><div role="checkbox">Fir</div>
<div aria-hidden="true"><a href="/fir">Fir</a></div><div role="button">Buy <a href="/box">Box</a></div>
<label>Name <input autocomplete="nom"></label><label>Post <input autocomplete="email"></label>
<table><tr><th id="kind">Kind<tr><td headers="sort">Oak<td headers="kind">Ash</table>
<p>One <img src="/1.jpg" alt="IMG_0042.jpg"> two <img src="/2.jpg" alt="image"> three</p>
<p>One <img src="/3.jpg" alt="Image of an oak"> two <img src="/4.jpg" alt="${'A tall oak. '.repeat(18)}"></p>
<p><img src="/5.jpg" alt="A grove"><img src="/6.jpg" alt="A grove"></p>
<figure><img src="/7.jpg" alt="A beech in May"><figcaption>A beech in May</figcaption></figure>
<figure><img src="/8.jpg" alt=""><figcaption>A larch</figcaption></figure>
<p><b>Opening hours</b></p><p>We are open on every day of the week, from nine until five.</p>
<p><a href="/a">Click here</a> or <a href="/b">https://trees.test/b</a> or <a href="/c">→</a></p>
<p><a href="/d">Limes</a> or <a href="/e">Limes</a></p><p><a href="/f">Pines</a> <a href="/f">All pines</a></p>
<p><a href="/g" target="_blank">Planes</a> or <a href="/h" target="_blank">Pears (opens in a new tab)</a></p>
<p><a href="/i.pdf">Prices</a> or <a href="/j.pdf">Terms (PDF)</a> or <a href="#gone">Hours</a></p>
<div><li>Oak</li></div><button aria-describedby="gone">Buy</button>`,
  `<!doctype html><html>
<meta http-equiv="refresh" content="30"><meta name="viewport" content="user-scalable=no">
<p>${'Oaks grow slowly. '.repeat(40)}</p>`,
  `<!doctype html><html lang="zzzzz"><title>Trees</title>
<h3>Oaks</h3><p>${'Oaks grow slowly. '.repeat(40)}</p>
${['oak', 'ash', 'elm', 'yew'].map((tree) => `<img src="/${tree}.jpg" alt="Cheap trees">`).join('')}`,
  `<!doctype html><html lang="de"><title>React App</title><body aria-hidden="false"><nav><a href="/">Start</a></nav>
<h1>Trees</h1><p>We plant trees all over the town, and look after them through the whole of the year.</p>
<p lang="fr">If you would like a tree in front of your house, write to us and we will come.</p>
<p style="color:#999">Oak</p><p style="color:#666">Elm</p><p style="letter-spacing:0 !important">Ash</p>
<style>@media (orientation: portrait) { h1 { rotate: 90deg } }</style><button aria-label="Submit">Send</button>
<label for="gone">Town</label><p><label>One <input id="a"></label><label for="a">Two</label>
<label><input type="radio" name="a">Oak</label><label><input type="radio" name="a">Elm</label></p>
<div role="dialog">Added</div><progress></progress><p role="tablist"><b role="tab"></b></p><button>×</button>
<b onclick="buy()">Buy</b><button tabindex="1" accesskey="a">One</button><button accesskey="a">Two</button>
<iframe tabindex="-1" srcdoc="<a href=/>Oak</a>"></iframe><a href="/map"><img src="/m.png" alt="The wood" ismap></a>
<nav></nav><iframe title="Film" src="/a"></iframe><iframe title="Film" src="/b"></iframe>
<table><tr><th>Tree<th scope="up">Price<tr><td>Oak</table><table><tr><td>Oak<td>1<tr><td>Elm<td>2</table>
<video autoplay controls></video><marquee>Sale</marquee><ul role="directory"></ul>
<label><input type="checkbox" aria-checked="true">Yew</label><b id="b">Oak</b><b id="b">Elm</b>
<button aria-describedby="b">Oak</button><button aria-describedby="b">Elm</button>`,
];
