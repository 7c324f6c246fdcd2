export { createRobotsService, type RobotsService } from './robots-service';
export { SharedCopies } from './shared-copies';
