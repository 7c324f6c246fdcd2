import { imageSettings } from '@gotalt/image-audit/settings';
import { addressSettings } from '@gotalt/service-kit/settings';

export const settings = imageSettings.safeExtend(addressSettings('fetch-gateway'));
