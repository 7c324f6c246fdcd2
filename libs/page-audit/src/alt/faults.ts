import type { Uselessness } from './useless-text';

/** W3C's failure F30: a text alternative that is a file name or a placeholder. */
export const FAILURE_F30 = { wcag: ['1.1.1'], related: [] } as const;

/** The rule, and how "The alt text … " ends. */
export const USELESS: Record<Uselessness, ['alt-file-name' | 'alt-placeholder', string]> = {
  address: ['alt-file-name', 'is an address'],
  dimensions: ['alt-file-name', 'gives only dimensions'],
  'file-name': ['alt-file-name', 'is a file name'],
  slug: ['alt-file-name', 'is a file name'],
  'tool-name': ['alt-file-name', 'is a name that a camera, a program or a stock library gave to the file'],
  identifier: ['alt-file-name', 'is only a number or a code'],
  symbols: ['alt-placeholder', 'has only symbols'],
  unfilled: ['alt-placeholder', 'is a variable or a translation key that was not filled in'],
  filler: ['alt-placeholder', 'does not say what the image shows'],
  'unnamed-mark': ['alt-placeholder', 'does not say whose logo it is, or what the icon means'],
  'load-notice': ['alt-placeholder', 'is a message for when the image fails to load'],
  'machine-text': ['alt-placeholder', 'was put there by a program, and left unedited'],
  credit: ['alt-placeholder', 'says only where the image came from'],
};
