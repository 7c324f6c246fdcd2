// A made-up plant nursery. Each "Fault" below is there for a check to find.

const STYLE = `
  body { margin: 0; font: 1.05rem/1.6 system-ui, sans-serif; color: #22301f; background: #fbfaf4; }
  header, main, footer { max-width: 60rem; margin: auto; padding: 1.25rem; }
  header, nav { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; align-items: center; justify-content: space-between; }
  h1, h2, h4, .name { font-family: Georgia, serif; line-height: 1.2; }
  h1 { font-size: 2.6rem; margin: 0 0 1rem; }
  h4 { font-size: 1.2rem; margin: 0.75rem 0 0; }
  a { color: #23603a; }
  img { display: block; width: 100%; height: auto; border-radius: 0.75rem; }
  input, button { font: inherit; padding: 0.4rem 0.8rem; }
  footer { border-top: 1px solid #d9d6c3; margin-top: 2rem; font-size: 0.9rem; }
  .name { font-size: 1.4rem; text-decoration: none; }
  .columns { display: grid; gap: 2rem; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); align-items: start; }`;

function page(title: string, content: string, htmlTag = '<html lang="en">'): string {
  return `<!doctype html>
${htmlTag}
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} | Fernhollow Nursery</title>
  <style>${STYLE}
  </style>
</head>
<body>
  <header>
    <a class="name" href="/">Fernhollow Nursery</a>
    <nav><a href="/plants">Plants</a> <a href="/members/">Members</a> <a href="/visit">Visit</a></nav>
  </header>
  <main>${content}
  </main>
  <footer>GotAltBot's sample site. The nursery is made up, and its accessibility faults are deliberate.</footer>
</body>
</html>
`;
}

// Faults: an image with no alt, a file name as alt text, and headings that jump from h2 to h4.
const home = `
    <div class="columns">
      <div>
        <h1>Plants grown slowly, a mile from the river</h1>
        <p>Ferns for shade, flowers for bees, and advice for as long as you care to stand and talk.</p>
      </div>
      <img src="/images/glasshouse.jpg" alt="Three potted plants in a white glasshouse" width="640" height="420">
    </div>
    <h2>Ready this week</h2>
    <div class="columns">
      <div><img src="/images/fern.jpg" alt="A fern in a terracotta pot" width="640" height="420"><h4>Lady fern</h4></div>
      <div><img src="/images/sunflower.jpg" width="640" height="420"><h4>Dwarf sunflower</h4></div>
      <div><img src="/images/IMG_2041.jpg" alt="IMG_2041.jpg" width="640" height="420"><h4>Lavender</h4></div>
    </div>`;

// Faults: a link with no name, and one that does not say where it leads.
const plants = `
    <h1>Our plants</h1>
    <div class="columns">
      <a href="/visit"><img src="/images/fern.jpg" alt="" width="640" height="420"></a>
      <div>
        <h2>For a shady corner</h2>
        <p>The lady fern asks for damp soil and little else. To see it growing, <a href="/visit">click here</a>.</p>
      </div>
    </div>`;

// Faults: a field with no label and, below, a page with no language.
const visit = `
    <h1>Visit us</h1>
    <p>The gate is open from Wednesday to Sunday, from ten until dusk.</p>
    <h2>Hear when the seedlings are ready</h2>
    <form action="/visit"><input type="email"> <button>Tell me</button></form>`;

const members = `
    <h1>Members' seed swap</h1>
    <p>You can read this page, but <a href="/robots.txt">robots.txt</a> asks GotAltBot not to, so it never does.</p>`;

export const PAGES: Record<string, string> = {
  '/': page('Home', home),
  '/plants/': page('Our plants', plants),
  '/visit': page('Visit us', visit, '<html>'),
  '/members/': page('Members', members),
};

export const REDIRECTS: Record<string, string> = { '/plants': '/plants/' };

export const NOT_FOUND = page('Not found', '<h1>Nothing grows here</h1>');

export function robotsFile(origin: string): string {
  return `# The members' pages are not for crawlers.
User-agent: GotAltBot
User-agent: *
Disallow: /members/

Sitemap: ${origin}/sitemap.xml
`;
}

export function sitemapFile(origin: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${['/', '/plants/', '/visit'].map((path) => `  <url><loc>${origin}${path}</loc></url>`).join('\n')}
</urlset>
`;
}
