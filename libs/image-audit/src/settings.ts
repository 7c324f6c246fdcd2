import { z } from 'zod';

const positive = z.coerce.number().int().positive();

const variables = z.object({
  GOTALT_IMAGE_MAX_MEGAPIXELS: positive.default(50).describe('An image with more is not decoded, and is `too-large`.'),
  GOTALT_IMAGE_DOWNLOADS: positive.default(64).describe('Images that one image-checker has in hand at once.'),
  GOTALT_IMAGE_BUDGET_MIB: positive.default(64).describe('Memory for the bytes of those images.'),
  GOTALT_IMAGE_DECODERS: positive.default(2).describe('Processes that decode images, each one at a time.'),
  GOTALT_IMAGE_DECODE_TIMEOUT_MS: positive.default(10_000).describe('An image that takes longer is not inspected.'),
  GOTALT_IMAGE_PROCESS_MIB: positive
    .min(224)
    .default(256)
    .describe('Memory at which a process that decodes images or reads their text is stopped.'),
  GOTALT_OCR_WORKERS: positive.default(1).describe('Processes that read text in images, for the deep audit.'),
  GOTALT_OCR_TIMEOUT_MS: positive.default(15_000).describe('Time for reading the text in one image.'),
  GOTALT_AI_ENDPOINT: z
    .url({ protocol: /^https?$/ })
    .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'Give the key in GOTALT_AI_API_KEY, not in the address')
    .optional()
    .describe('Base address of an OpenAI-compatible API, usually ending in `/v1`. Without it, no AI review runs.'),
  GOTALT_AI_API_KEY: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, 'A key holds only visible ASCII characters')
    .optional()
    .describe('Sent to that API as a bearer token. A secret.'),
  GOTALT_AI_MODEL: z.string().trim().optional().describe('The vision model to ask. Required with an endpoint.'),
  GOTALT_AI_TIMEOUT_MS: positive.default(30_000).describe('Time for one AI review, with its waits and retries.'),
  GOTALT_AI_MAX_TOKENS: positive
    .default(4096)
    .describe('Tokens that the model may spend on one answer, its thinking included.'),
  GOTALT_AI_CONCURRENCY: positive.default(12).describe('AI reviews that one image-checker has in flight.'),
});

export const imageSettings = variables.refine((given) => !given.GOTALT_AI_ENDPOINT || given.GOTALT_AI_MODEL, {
  error: 'must be set when GOTALT_AI_ENDPOINT is',
  path: ['GOTALT_AI_MODEL'],
});

export type ImageSettings = z.infer<typeof imageSettings>;
