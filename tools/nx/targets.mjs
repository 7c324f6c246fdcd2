// The targets that follow from a project's files. docs/testing.md describes them, and nx.json names the inputs.
import { posix } from 'node:path';
import { isTestFile } from './workspace.mjs';

/**
 * @import { TargetConfiguration } from '@nx/devkit'
 * @import { Project, Workspace } from './workspace.mjs'
 */

const SPEC = /\.spec\.tsx?$/;
const BROWSER_SPEC = /\.browser\.spec\.tsx?$/;
const SOURCE_INPUTS = ['production', '^production', 'workspace'];
const AFTER_GENERATE = ['generate', '^generate'];

/** @param {string} path */
const inWorkspace = (path) => `{workspaceRoot}/${path}`;
/** @param {string} file */
const isEndToEnd = (file) => file.includes('/e2e/');

/**
 * @param {Project} project
 * @param {Workspace} workspace
 * @returns {Record<string, TargetConfiguration>}
 */
export function inferTargets(project, workspace) {
  return {
    ...(project.files.some((file) => /\.(ts|tsx|mjs)$/.test(file)) && checkTargets()),
    ...(project.root.startsWith('apps/') && appTargets(project)),
    ...specTargets(project, workspace),
  };
}

function checkTargets() {
  // All projects are checked in one TypeScript program, which holds the generated code.
  const dependsOn = ['@gotalt/contracts:generate'];
  const inputs = [...SOURCE_INPUTS, 'typescript', inWorkspace('tools/nx/*')];
  return {
    typecheck: { executor: './tools/nx:typecheck', cache: true, dependsOn, inputs },
    lint: {
      executor: './tools/nx:lint',
      cache: true,
      dependsOn,
      inputs: [
        ...inputs.map((input) => (input === 'production' ? 'default' : input)),
        inWorkspace('eslint.config.mjs'),
      ],
    },
  };
}

/** @param {Project} project */
function appTargets({ root, files }) {
  const app = posix.basename(root);
  const scripts = [
    'build.mjs',
    ...(files.includes(`${root}/browser/tsconfig.json`) ? ['build-web.mjs', 'run.mjs'] : []),
  ];
  return {
    build: {
      command: `node tools/build.mjs ${app}`,
      cache: true,
      dependsOn: AFTER_GENERATE,
      inputs: [...SOURCE_INPUTS, 'esbuild', ...scripts.map((script) => inWorkspace(`tools/${script}`))],
      outputs: [inWorkspace(`dist/${app}`)],
    },
    ...(files.includes(`${root}/src/service.ts`) && {
      serve: { command: `node tools/serve.mjs ${app}`, continuous: true, dependsOn: ['build'] },
    }),
  };
}

/**
 * @param {Project} project
 * @param {Workspace} workspace
 */
function specTargets(project, workspace) {
  const { root, files, runs } = project;
  const own = root.startsWith('apps/') ? [posix.basename(root)] : [];
  const all = files.filter((file) => SPEC.test(file));
  const browser = all.filter((file) => BROWSER_SPEC.test(file));
  const e2e = all.filter((file) => isEndToEnd(file) && !browser.includes(file));
  const test = all.filter((file) => !isEndToEnd(file) && !browser.includes(file));

  /**
   * @param {string[]} specs
   * @param {string} selection Jest's arguments.
   * @returns {TargetConfiguration}
   */
  function target(specs, selection) {
    const endToEnd = specs.some(isEndToEnd);
    const apps = endToEnd ? [...own, ...runs] : specs.some((file) => file.startsWith(`${root}/test/`)) ? own : [];
    const reached = workspace.reachedFrom(endToEnd ? [...specs, ...files.filter(isEndToEnd)] : specs);
    return {
      // Nx runs several projects at once, so workers would only add start-up time.
      command: `jest ${selection} --runInBand`,
      options: { env: { BUILT_APPS: apps.join() } },
      cache: true,
      dependsOn: [
        ...AFTER_GENERATE,
        ...apps.map((app) => `@gotalt/${app}:build`),
        ...(reached.projects.some(({ name }) => name === '@gotalt/local-servers')
          ? ['@gotalt/tools:fetch-servers']
          : []),
      ],
      inputs: [
        'default',
        ...(endToEnd ? ['fixtures'] : ['!{projectRoot}/e2e/**/*']),
        '^production',
        'workspace',
        'jest',
        { dependentTasksOutputFiles: 'dist/**/*' },
        ...beyondTheGraph(project, workspace, reached),
      ],
    };
  }

  return {
    ...(test.length > 0 && { test: target(test, `'${root}/(?!e2e/)'`) }),
    ...(e2e.length > 0 && { e2e: target(e2e, `${root}/e2e/`) }),
    ...(browser.length > 0 && { 'test-browser': target(browser, `${root}/ --config jest.browser.config.mjs`) }),
  };
}

/**
 * Inputs for what specs import and their project's source does not. They are paths, because with no target named
 * `nx show projects --affected` follows only paths and the graph's edges.
 *
 * @param {Project} project
 * @param {Workspace} workspace
 * @param {{ files: string[], projects: Project[] }} reached
 */
function beyondTheGraph(project, workspace, reached) {
  const inGraph = workspace.withDependencies([project]);
  const projects = reached.projects
    .filter((each) => !inGraph.includes(each))
    .flatMap(({ root, manifest }) => [manifest, `${root}/src/**/*`]);
  const files = reached.files
    .filter((file) => !file.startsWith(`${project.root}/`))
    // A helper may read the sample files beside it.
    .map((file) => (isTestFile(file) ? `${posix.dirname(file)}/*` : file));
  const paths = [...new Set([...projects, ...files])].map(inWorkspace);
  return paths.length > 0 ? [...paths, `!${inWorkspace('*/*/src/**/*.spec.*')}`] : [];
}
