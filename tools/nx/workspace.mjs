// Reads the projects and their imports. Nx's own analysis gives a spec's imports the same standing as the source's,
// so a bundle would depend on libs/testing, and every library that libs/testing uses would be in a cycle with it.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const CODE = /\.(ts|tsx|mjs)$/;
const IMPORT = /\b(?:from |import |import\(|require\(|resolve\()'([^'\n]+)'/g;
const ENDINGS = ['', '.ts', '.tsx', '/index.ts'];
/** The package's own name, as users import it, leads to the entry points in the command line's project. */
const ALIASES = new Map([['gotaltbot', '@gotalt/cli']]);

/**
 * @typedef {object} Project
 * @property {string} name
 * @property {string} root
 * @property {string} manifest
 * @property {string[]} files
 * @property {string[]} runs The other apps whose bundles its `e2e` folder starts.
 */

/** @param {string} file */
export const isTestFile = (file) => /\.spec\.|\/(e2e|test)\//.test(file);

export class Workspace {
  #root;
  #files;
  /** @type {Map<string, { files: string[], projects: Project[] }>} */
  #imports = new Map();

  /**
   * @param {string} root
   * @param {readonly string[]} manifests Each project's package.json or project.json, relative to `root`.
   */
  constructor(root, manifests) {
    this.#root = root;
    /** @type {Project[]} */
    this.projects = manifests.map((manifest) => {
      const { name, nx } = JSON.parse(this.#read(manifest));
      const folder = posix.dirname(manifest);
      return { name, root: folder, manifest, files: this.#filesIn(folder), runs: nx?.metadata?.runs ?? [] };
    });
    this.#files = new Set(this.projects.flatMap(({ files }) => files));
  }

  /**
   * The other projects that a project's source imports, each with a file that does so.
   *
   * @param {Project} project
   * @returns {{ file: string, target: Project }[]}
   */
  sourceImports(project) {
    return project.files
      .filter((file) => !isTestFile(file))
      .flatMap((file) => {
        const { files, projects } = this.#importsOf(file);
        const owners = files.flatMap((path) => this.projects.filter(({ root }) => path.startsWith(`${root}/`)));
        return [...projects, ...owners].filter((target) => target !== project).map((target) => ({ file, target }));
      });
  }

  /**
   * The given projects, and all that their source imports, however indirectly.
   *
   * @param {Project[]} projects
   */
  withDependencies(projects) {
    const found = new Set(projects);
    for (const project of found) for (const { target } of this.sourceImports(project)) found.add(target);
    return [...found];
  }

  /**
   * All that these files reach: whole projects where they import by name, and single files where by path.
   *
   * @param {string[]} start
   */
  reachedFrom(start) {
    const files = new Set(start);
    for (const file of files) for (const next of this.#importsOf(file).files) files.add(next);
    const projects = this.withDependencies([...files].flatMap((file) => this.#importsOf(file).projects));
    return { files: [...files], projects };
  }

  /** @param {string} file */
  #importsOf(file) {
    let imports = this.#imports.get(file);
    if (imports) return imports;
    const specifiers = CODE.test(file) ? [...this.#read(file).matchAll(IMPORT)].map(([, text = '']) => text) : [];
    const packages = specifiers.map((text) => text.split('/', text.startsWith('@') ? 2 : 1).join('/'));
    imports = {
      files: specifiers
        .filter((text) => text.startsWith('.'))
        .flatMap((text) => ENDINGS.map((ending) => posix.join(file, '..', text) + ending))
        .filter((path) => this.#files.has(path)),
      projects: this.projects.filter(({ name }) => packages.some((each) => (ALIASES.get(each) ?? each) === name)),
    };
    this.#imports.set(file, imports);
    return imports;
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #filesIn(folder) {
    return readdirSync(posix.join(this.#root, folder), { withFileTypes: true })
      .filter(({ name }) => name !== 'node_modules')
      .flatMap((entry) => (entry.isDirectory() ? this.#filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`));
  }

  /** @param {string} file */
  #read(file) {
    return readFileSync(posix.join(this.#root, file), 'utf8');
  }
}
