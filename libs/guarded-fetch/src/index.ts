export type { Holds } from './admission';
export { createGateway, type Gateway, type GatewayOptions } from './gateway';
export { gatewaySettings, type GatewaySettings } from './settings';
