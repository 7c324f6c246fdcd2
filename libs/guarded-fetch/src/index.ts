export type { Holds } from './admission';
export { createGateway, type Gateway, type GatewayOptions } from './gateway';
export { describeExceptions, gatewaySettings, type GatewaySettings } from './settings';
