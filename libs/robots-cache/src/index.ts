export { BestEffortRedis } from './best-effort-redis';
export { createRobotsService, type RobotsService } from './robots-service';
