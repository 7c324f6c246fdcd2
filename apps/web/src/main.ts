import { launch } from '@gotalt/service-kit/launch';

launch('web', () => import('./service'));
