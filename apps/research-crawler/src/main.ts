import { launch } from '@gotalt/service-kit/launch';

launch('research-crawler', () => import('./service'));
