// Gives Nx the project graph and every project's targets, so that a new library needs only a name and tags.
import { inferTargets } from './targets.mjs';
import { Workspace } from './workspace.mjs';

export const name = 'gotaltbot';

/** @type {import('@nx/devkit').CreateNodes} */
export const createNodes = [
  '{apps/*/package.json,libs/*/package.json,**/project.json}',
  (manifests, _options, { workspaceRoot }) => {
    const workspace = new Workspace(workspaceRoot, manifests);
    return workspace.projects.map((project) => [
      project.manifest,
      { projects: { [project.root]: { targets: inferTargets(project, workspace) } } },
    ]);
  },
];

/**
 * The graph's edges are the source's imports alone. What specs import is among the inputs of their targets.
 *
 * @type {import('@nx/devkit').CreateDependencies}
 */
export const createDependencies = (_options, { workspaceRoot, projects, fileMap }) => {
  const files = new Set(Object.values(fileMap.projectFileMap).flatMap((entries) => entries.map(({ file }) => file)));
  const manifests = Object.values(projects).flatMap(({ root }) => [`${root}/package.json`, `${root}/project.json`]);
  const workspace = new Workspace(
    workspaceRoot,
    manifests.filter((file) => files.has(file)),
  );
  return workspace.projects.flatMap((project) =>
    workspace
      .sourceImports(project)
      .filter(({ file }) => files.has(file))
      .map(({ file, target }) => ({
        source: project.name,
        target: target.name,
        sourceFile: file,
        type: /** @type {import('@nx/devkit').DependencyType.static} */ ('static'),
      })),
  );
};
