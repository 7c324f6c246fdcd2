// Run by the build, from the repository's root: writes the static files that come from code.
import { writeFileSync } from 'node:fs';
import { renderDocument, REPORT_CSS } from '@gotalt/report';
import { TesterPage } from './pages/tester-page';

writeFileSync('dist/web/public/index.html', renderDocument(<TesterPage standalone />));
writeFileSync('dist/web/public/assets/report.css', REPORT_CSS);
