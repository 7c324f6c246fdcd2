import { PageFrame } from '@gotalt/report';
import type { ComponentChildren, VNode } from 'preact';
import { CONTENT_POLICY } from '../content-policy';

const SECTIONS = { '/': 'robots.txt tester', '/check': 'Run a check', '/bot': 'For site owners' };

interface SitePageProps {
  title: string;
  section?: keyof typeof SECTIONS;
  script?: 'tester' | 'check-progress';
  /** A static file: it can stand in any folder, has no other pages beside it, and brings its own policy. */
  standalone?: boolean | undefined;
  children: ComponentChildren;
}

export function SitePage({ title, section, script, standalone, children }: SitePageProps): VNode {
  const assets = standalone ? 'assets' : '/assets';
  const policy = Object.entries(CONTENT_POLICY).map(([name, sources]) => [name, ...sources].join(' '));
  const head = (
    <>
      {standalone && <meta http-equiv="Content-Security-Policy" content={policy.join('; ')} />}
      <link rel="icon" href={`${assets}/icon.svg`} />
      <link rel="stylesheet" href={`${assets}/report.css`} />
      <link rel="stylesheet" href={`${assets}/site.css`} />
      {script && <script defer src={`${assets}/${script}.js`} />}
    </>
  );
  const navigation = !standalone && (
    <nav aria-label="Site">
      {Object.entries(SECTIONS).map(([path, name]) => (
        <a href={path} aria-current={path === section ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
  return (
    <PageFrame title={`${title} · GotAltBot`} {...{ head, navigation }}>
      {children}
    </PageFrame>
  );
}
