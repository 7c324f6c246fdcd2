import { createHash } from 'node:crypto';
import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { plainText } from '../plain-text';
import { REPORT_CSS } from './style-sheet';

export interface PageFrameProps {
  title: string;
  /** More for the head, such as the link to a style sheet. */
  head?: ComponentChildren;
  /** Stands beside the name in the banner. */
  navigation?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole document around `children`, which bring the h1. It links to no style sheet by itself. */
export function PageFrame({ title, head, navigation, children }: PageFrameProps): VNode {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {head}
        <title>{plainText(title)}</title>
      </head>
      <body>
        <header class="banner">
          <span class="brand">GotAltBot</span>
          {navigation}
        </header>
        <main>{children}</main>
      </body>
    </html>
  );
}

/** The text of a document whose root is a `PageFrame`. */
export function renderDocument(page: VNode): string {
  return `<!doctype html>\n${renderToString(page)}\n`;
}

export interface StandalonePage {
  title: string;
  body: ComponentChildren;
  /** Our own rules, to follow the report's. Never a site's text. */
  css?: string;
}

/** One file that needs nothing else, and whose policy lets it load and run nothing else. */
export function renderStandalonePage({ title, body, css = '' }: StandalonePage): string {
  const styles = REPORT_CSS + css;
  const hash = createHash('sha256').update(styles).digest('base64');
  const policy = `default-src 'none'; img-src data:; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
  const head = (
    <>
      <meta http-equiv="Content-Security-Policy" content={policy} />
      <meta name="referrer" content="no-referrer" />
      <meta http-equiv="X-DNS-Prefetch-Control" content="off" />
      <style dangerouslySetInnerHTML={{ __html: styles }} />
    </>
  );
  return renderDocument(
    <PageFrame title={title} head={head}>
      {body}
    </PageFrame>,
  );
}
