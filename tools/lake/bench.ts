// `npm run bench:lake`: reads one large table beside Paimon's own Java. See docs/lake-format.md.
import { equal, ok } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { buildSync } from 'esbuild';
import { medianCost } from '../bench/cost';
import { lakeReadRows } from '../bench/editor-rows';
import { INPUTS } from '../bench/inputs';
import { amount, compare, type Row, TABLE_HEAD, tableLine } from '../bench/row';
import { ROOT } from '../folders';
import { paimonVersionOf } from '../maven/builds';
import { compile } from './java';

const RELEASE = '1.3';
const TABLES = 1000;
const READER = join(INPUTS, 'reader.cjs');
const WAREHOUSE = join(INPUTS, 'warehouse');

function numbersFrom(program: string, args: readonly string[]): number[] {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' }).trim().split(' ').map(Number);
}

function bundleReader(): void {
  const entryPoints = [join(__dirname, 'bench-reader.ts')];
  buildSync({ entryPoints, outfile: READER, bundle: true, platform: 'node', target: 'node20', minify: true });
  cpSync(join(ROOT, 'node_modules/@bokuweb/zstd-wasm/dist/common/zstd.wasm'), join(INPUTS, 'zstd.wasm'));
}

function readRows(java: readonly string[], entries: number): Row[] {
  let expected: string | undefined;
  const verify = (output: string): void => {
    ok(/^[1-9]\d* \d+$/.test(output.trim()), `Not a count of files and bytes: ${output}`);
    equal(output, (expected ??= output), 'The files and bytes differ from what Paimon says.');
  };
  const theirs = medianCost({ program: 'java', args: ['-Xmx1g', ...java, 'read'], verify });
  const ours = medianCost({ program: process.execPath, args: [READER, 'read', WAREHOUSE], verify });
  const [peer, size] = [`Paimon ${paimonVersionOf(RELEASE)}`, amount(entries, 'manifest entries')];
  return [
    compare(`CPU time, ${size}`, 'ms', ours.cpuMs, [peer, theirs.cpuMs]),
    compare(`Peak memory, ${size}`, 'MB', ours.peakMb, [peer, theirs.peakMb]),
  ];
}

function refreshRow(java: readonly string[]): Row {
  const args = [READER, 'refresh', WAREHOUSE, ...java, 'commit'];
  const [newFiles = 0, firstMs = NaN, secondMs = NaN] = numbersFrom(process.execPath, args);
  ok(newFiles > 0, 'The refresh did not see the commit.');
  return compare('CPU time of a refresh after one more commit', 'ms', secondMs, ['the first read', firstMs]);
}

function listRow(): Row {
  const warehouse = join(INPUTS, 'many');
  for (let index = 0; index < TABLES; index++) {
    const table = join(warehouse, 'shop.db', `t${index}`);
    cpSync(join(ROOT, 'examples/warehouse/shop.db/customers'), table, { recursive: true });
  }
  const [tables, manifests, ms = NaN] = numbersFrom(process.execPath, [READER, 'list', warehouse]);
  equal(tables, TABLES);
  return {
    measure: `Listing ${amount(TABLES, 'tables')} with their schemas and newest snapshots`,
    ours: `${amount(ms, 'ms')} of CPU time`,
    against: '',
    result: `${manifests} manifests read`,
  };
}

async function main({ entries }: { entries: string }): Promise<void> {
  bundleReader();
  const java = [...compile(RELEASE, 'Bench', INPUTS), WAREHOUSE];
  const [written = 0] = numbersFrom('java', ['-Xmx2g', ...java, 'write', entries]);
  const load = loadavg()[0]?.toFixed(1);
  const rows = [...readRows(java, written), refreshRow(java), listRow()];
  rows.push(...(await lakeReadRows(WAREHOUSE, { database: 'shop', table: 'big' })));
  console.log([TABLE_HEAD, ...rows.map(tableLine)].join('\n'));
  console.log(`\n${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, load average ${load}.`);
}

process.on('exit', () => rmSync(INPUTS, { recursive: true }));

void new Command('bench:lake')
  .option('--entries <count>', 'manifest entries to write', '750000')
  .action(main)
  .parseAsync();
