// Runs before an npm script that may be the first in a fresh clone, where there is no Nx yet.
import { ensureInstalled } from './set-up.mjs';

await ensureInstalled();
