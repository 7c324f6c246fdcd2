export { signingSettings } from './settings';
