/** What people give to a server that needs no key. Like anything shorter, these turn up in honest sentences. */
const PLACEHOLDERS = /^(.{0,4}|empty|blank|dummy|unused|placeholder|anything|whatever|nothing|local|ollama|example)$/i;

/** A model never sees the key, but a server in between could write it into an answer. */
export function hideKey(text: string, key = ''): string {
  return PLACEHOLDERS.test(key) ? text : text.replaceAll(key, '[key]');
}
