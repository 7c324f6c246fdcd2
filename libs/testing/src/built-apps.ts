/**
 * Under Nx, BUILT_APPS lists the apps whose builds the running target depends on. Any other app's bundle may be
 * stale, and a change to it would not run the test again.
 */
export function requireBuilt(apps: readonly string[], built = process.env.BUILT_APPS): void {
  const missing = built === undefined ? [] : apps.filter((app) => !built.split(',').includes(app));
  if (missing.length === 0) return;
  throw new Error(
    `This target does not depend on the build of ${missing.join(' or ')}. A spec that runs another app belongs in ` +
      "its project's e2e folder, with the app listed under nx.metadata.runs in the project's package.json.",
  );
}
