import { launch } from '@gotalt/service-kit/launch';

launch('page-checker', () => import('./service'));
