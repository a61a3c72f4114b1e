// The generated files. Each input has a folder to itself, so that none is indexed for another.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CONFIG_FILE } from '../../server/src/project/config';
import { ROOT } from '../folders';
import { paimonScript, type Script } from './paimon-script';

export const COMMAND = join(ROOT, 'dist/paimon-sql.js');
/** Outside our repository, which would be taken for their project. */
export const INPUTS = mkdtempSync(join(tmpdir(), 'paimon-sql-bench-'));

const FILES_PER_FOLDER = 50;
const LINES_PER_FILE = 100;
/** At most. */
const TABLES_PER_FILE = 5;

export interface Input {
  readonly folder: string;
  /** The script, or the first of a project's. */
  readonly path: string;
  readonly script: Script;
  /** In all its files. */
  readonly mistakes: number;
}

export function writeInput(name: string, text: string): string {
  const path = join(INPUTS, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

function folderFor(name: string, isReleaseKnown: boolean): string {
  const config = isReleaseKnown ? { paimon: '1.3', engine: 'flink-1.20' } : {};
  return dirname(writeInput(join(name, CONFIG_FILE), JSON.stringify(config)));
}

export function scriptInput(lines: number, isReleaseKnown = true): Input {
  const name = `${lines}-lines${isReleaseKnown ? '' : '-unknown'}`;
  const script = paimonScript(lines);
  const path = writeInput(join(name, 'script.sql'), script.text);
  return { folder: folderFor(name, isReleaseKnown), path, script, mistakes: script.mistakes };
}

/** Each file creates the catalog again, as jobs that run alone do. */
export function projectInput(files: number): Input {
  const name = `${files}-files`;
  const write = (index: number): Pick<Input, 'path' | 'script'> => {
    const script = paimonScript(LINES_PER_FILE, TABLES_PER_FILE * index);
    const path = join(name, `team-${Math.floor(index / FILES_PER_FOLDER)}`, `job-${index}.sql`);
    return { script, path: writeInput(path, script.text) };
  };
  const first = write(0);
  let { mistakes } = first.script;
  for (let index = 1; index < files; index++) mistakes += write(index).script.mistakes;
  return { ...first, folder: folderFor(name, true), mistakes };
}
