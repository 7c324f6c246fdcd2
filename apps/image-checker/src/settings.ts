import { imageSettings } from '@gotalt/image-audit/settings';
import { addressSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';

export const settings = z.object({ ...addressSettings('fetch-gateway'), ...imageSettings.shape });
