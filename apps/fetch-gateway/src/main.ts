import { launch } from '@gotalt/service-kit/launch';

launch('fetch-gateway', () => import('./service'));
