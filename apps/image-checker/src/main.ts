import { launch } from '@gotalt/service-kit/launch';

launch('image-checker', () => import('./service'));
