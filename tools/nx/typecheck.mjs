import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../bundle-options.mjs';
import { executorOf } from './executor.mjs';

/** @type {Map<string, ts.Program>} */
const programs = new Map();

export const { one, batch } = executorOf((projectRoot) => {
  const folder = join(root, projectRoot, '/');
  // Code for browsers has other globals, and so a tsconfig.json of its own.
  const configs = [join(root, 'tsconfig.json'), ...ts.sys.readDirectory(folder, ['.json'], [], ['**/tsconfig.json'])];
  const diagnostics = configs.map(programOf).flatMap((program) => [
    ...program.getConfigFileParsingDiagnostics(),
    ...program.getOptionsDiagnostics(),
    ...program
      .getSourceFiles()
      .filter(({ fileName }) => fileName.startsWith(folder) && !fileName.includes('node_modules', folder.length))
      .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]),
  ]);
  return {
    success: diagnostics.length === 0,
    terminalOutput: ts.formatDiagnostics(ts.sortAndDeduplicateDiagnostics(diagnostics), ts.createCompilerHost({})),
  };
});

/** @param {string} configFile */
function programOf(configFile) {
  let program = programs.get(configFile);
  if (program) return program;
  const config = ts.getParsedCommandLineOfConfigFile(configFile, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: () => undefined,
  });
  if (!config) throw new Error(`${configFile} cannot be read.`);
  const { fileNames: rootNames, options, errors: configFileParsingDiagnostics } = config;
  program = ts.createProgram({ rootNames, options, configFileParsingDiagnostics });
  programs.set(configFile, program);
  return program;
}
