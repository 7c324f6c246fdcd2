import { launch } from '@gotalt/service-kit/launch';

launch('robots-service', () => import('./service'));
