import { gatewaySettings } from '@gotalt/guarded-fetch/settings';
import { addressSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

export const settings = z.object({ ...gatewaySettings.shape, ...addressSettings('robots-service') });
