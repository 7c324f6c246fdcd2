export { createAiReviewer, type AiReviewer } from './ai-reviewer';
export { isAboutAnswer, type AiFailure } from './ai/failure';
export { createImageService, type ImageService, type ImageServiceOptions } from './image-service';
export { IMAGE_RULES } from './rules';
export { imageSettings, type ImageSettings } from './settings';
