import { describeRule } from '../../test/audit.spec.helper';

const fields = (values) => values.map((value) => `<input autocomplete="${value}">`);

describeRule('autocomplete-valid', {
  error: [
    ...fields(['town', 'home name', 'email billing', 'name email', 'shipping', 'webauthn', 'tel,email']),
    '<select autocomplete="town" tabindex="-1"></select>',
    '<input autocomplete="town" aria-hidden="true">',
  ],
  warning: fields(['nope', 'chrome-off']),
  fine: [
    ...fields(['', ' ', 'OFF', 'on', ' Email ', 'section-gift shipping mobile tel', 'username webauthn']),
    '<input autocomplete="town" disabled>',
    '<input autocomplete="town" aria-disabled="true">',
    '<input autocomplete="town" type="radio">',
    '<input autocomplete="town" hidden>',
    '<input autocomplete="town" role="note" tabindex="-1">',
    '<form autocomplete="town"></form>',
  ],
});
