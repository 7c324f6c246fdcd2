// Runs before the tools that need packages and a current build.
import { setUp } from './set-up.mjs';

await setUp();
