import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { name, version } from '../../package.json';
import { copyProject } from './copy-project';

let project;
let elsewhere;

beforeAll(() => {
  project = copyProject();
  elsewhere = `${project}-user`;
  mkdirSync(elsewhere);
  writeFileSync(join(elsewhere, 'package.json'), '{}');
  execSync(`npm pack --pack-destination "${elsewhere}"`, { cwd: project, stdio: 'pipe' });
  execSync(`npm install --offline --no-audit ./${name}-${version}.tgz`, { cwd: elsewhere });
});

afterAll(() => [project, elsewhere].forEach((folder) => rmSync(folder, { recursive: true })));

describe("npm pack's tarball", () => {
  it('has the command and its licences, and no sources', () => {
    const installed = join(elsewhere, 'node_modules', name);
    expect(readdirSync(join(installed, 'dist')).sort()).toEqual([
      'THIRD-PARTY-NOTICES.txt',
      'libraries',
      'paimon-sql.js',
      'rules',
    ]);
    const rest = readdirSync(installed).filter((file) => !/\.md$|^schemas$/.test(file));
    expect(rest.sort()).toEqual(['LICENSE', 'dist', 'package.json']);
  });

  it('installs a command that works with no other package', () => {
    const sql = "CREATE TABLE t (a INT) USING paimon TBLPROPERTIES ('snapshot.time-retaind' = '1 h');";
    writeFileSync(join(elsewhere, 'job.sql'), sql);
    const command = `${join('node_modules', '.bin', name)} check job.sql --format json`;
    const { status, stdout } = spawnSync(command, { cwd: elsewhere, shell: true, encoding: 'utf8' });
    expect(JSON.parse(stdout)).toMatchObject([{ file: 'job.sql', rule: 'unknown-option' }]);
    expect(status).toBe(1);
  });
});
