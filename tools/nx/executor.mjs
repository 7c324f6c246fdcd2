/**
 * @import { ExecutorContext, TaskGraph } from '@nx/devkit'
 * @typedef {{ fix?: boolean, alsoLint?: string[] }} Options
 * @typedef {{ success: boolean, terminalOutput: string }} Result
 */

/**
 * Makes an Nx executor of a check. Loading the types takes longer than checking any one project, so a batch checks
 * all its projects in one process. Nx still caches each project's result by itself.
 *
 * @param {(projectRoot: string, options: Options) => Result | Promise<Result>} check
 */
export function executorOf(check) {
  return {
    /** @type {(options: Options, context: ExecutorContext) => Promise<Result>} */
    async one(options, context) {
      const result = await check(rootOf(context.projectName, context), options);
      process.stdout.write(result.terminalOutput);
      return result;
    },
    /** @type {(graph: TaskGraph, options: Record<string, Options>, overrides: unknown, context: ExecutorContext) => AsyncGenerator<{ task: string, result: Result }>} */
    async *batch({ tasks }, options, _overrides, context) {
      for (const { id, target } of Object.values(tasks)) {
        yield { task: id, result: await check(rootOf(target.project, context), options[id] ?? {}) };
      }
    },
  };
}

/**
 * @param {string | undefined} name
 * @param {ExecutorContext} context
 */
function rootOf(name, context) {
  const project = context.projectsConfigurations.projects[name ?? ''];
  if (!project) throw new Error(`There is no project ${name}.`);
  return project.root;
}
