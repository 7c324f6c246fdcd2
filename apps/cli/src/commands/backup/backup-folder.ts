// A folder of backups. Each is a folder named for its time, with a gzipped file for each part, and a manifest.
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline as connect, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { z } from 'zod';
import { CommandError, EXIT } from '../../exit';
import { fileError } from '../../files';
import { PART_NAMES, type PartName } from './part';

const FORMAT = 1;
const MANIFEST = 'manifest.json';

/** Only folders that are named so are ever removed. */
const NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z(?<ending>\.partial|\.smaller)?$/;

/** An accepted backup has no ending. */
type Ending = '' | '.partial' | '.smaller';

const manifestSchema = z.object({
  createdAt: z.iso.datetime(),
  /** A part that was skipped has none. */
  counts: z.partialRecord(z.enum(PART_NAMES), z.int().nonnegative()),
});

export type Counts = z.output<typeof manifestSchema>['counts'];

export interface Backup extends z.output<typeof manifestSchema> {
  path: string;
}

export const fileOf = (backupPath: string, part: PartName): string => join(backupPath, `${part}.jsonl.gz`);

/** Newest first. */
export async function pathsIn(folder: string, ending: Ending = ''): Promise<string[]> {
  const names = (await namesIn(folder)).filter(
    (name) => NAME.test(name) && (NAME.exec(name)?.groups?.ending ?? '') === ending,
  );
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** The backup that a folder is, or else the newest accepted one in it. */
export async function findBackup(folder: string): Promise<Backup> {
  const [path] = (await namesIn(folder)).includes(MANIFEST) ? [folder] : await pathsIn(folder);
  if (path === undefined) throw new CommandError(EXIT.usage, `${folder} is not a backup, and holds none.`);
  return readBackup(path);
}

export async function readBackup(path: string): Promise<Backup> {
  const file = join(path, MANIFEST);
  const json = await readFile(file, 'utf8')
    .then((text): unknown => JSON.parse(text))
    .catch((cause: unknown) => {
      throw fileError(`Cannot read ${file}`, cause);
    });
  const manifest = manifestSchema.extend({ format: z.literal(FORMAT) }).safeParse(json).data;
  if (manifest) return { path, createdAt: manifest.createdAt, counts: manifest.counts };
  throw new CommandError(EXIT.usage, `${file} is damaged, or of a later release: this one knows format ${FORMAT}.`);
}

export async function remove(paths: string[]): Promise<void> {
  for (const path of paths) await rm(path, { recursive: true, force: true });
}

/** A backup that is being written. Nothing takes it for one until it is finished. */
export class NewBackup {
  readonly #createdAt = new Date().toISOString();
  readonly #stem: string;

  constructor(private readonly folder: string) {
    this.#stem = join(folder, this.#createdAt.replaceAll(':', '-'));
  }

  get #partial(): string {
    return `${this.#stem}.partial`;
  }

  async begin(): Promise<void> {
    await mkdir(this.#partial, { recursive: true, mode: 0o770 });
    // A run that was killed must not use up the room.
    await remove((await pathsIn(this.folder, '.partial')).filter((path) => path !== this.#partial));
  }

  write(part: PartName, lines: AsyncIterable<string> | string[]): Promise<void> {
    const compressed = connect(Readable.from(lines), createGzip(), () => undefined);
    return writeFile(fileOf(this.#partial, part), compressed, { flush: true });
  }

  async finish(counts: Counts, ending: Exclude<Ending, '.partial'>): Promise<Backup> {
    const manifest = { createdAt: this.#createdAt, counts };
    await writeFile(join(this.#partial, MANIFEST), JSON.stringify({ format: FORMAT, ...manifest }), { flush: true });
    const path = this.#stem + ending;
    await rename(this.#partial, path);
    return { path, ...manifest };
  }

  abandon(): Promise<void> {
    return remove([this.#partial]);
  }
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((cause: unknown) => {
    throw fileError(`Cannot read ${folder}`, cause);
  });
}
