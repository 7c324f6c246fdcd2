// Loaded only when one of them runs, so that the command line starts fast.
export { create, type CreateOptions } from './create';
export { list } from './list';
export { restore, type RestoreOptions } from './restore';
