export { createImageService, type ImageService, type ImageServiceOptions } from './image-service';
export { IMAGE_RULES } from './rules';
export { imageSettings, type ImageSettings } from './settings';
