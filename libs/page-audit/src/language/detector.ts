/*! Includes eld, copyright Nito T.M., under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0 */
export { eld } from 'eld/extrasmall';
