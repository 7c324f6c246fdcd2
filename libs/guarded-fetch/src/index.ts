export type { Holds } from './admission';
export { createGateway, type Gateway, type GatewayOptions } from './gateway';
export type { Outage } from './outage/way-out';
export { describeExceptions, gatewaySettings, type GatewaySettings } from './settings';
