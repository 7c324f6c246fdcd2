import { launch } from '@gotalt/service-kit/launch';

launch('scheduler', () => import('./service'));
