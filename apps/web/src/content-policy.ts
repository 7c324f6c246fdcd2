/**
 * The Content-Security-Policy of every page. The tester's worker starts from a blob that its own script makes, and
 * a report's thumbnails are data: addresses.
 */
export const CONTENT_POLICY = {
  'default-src': ["'none'"],
  'script-src': ["'self'"],
  'style-src': ["'self'"],
  'img-src': ["'self'", 'data:'],
  'worker-src': ['blob:'],
  'base-uri': ["'none'"],
};
