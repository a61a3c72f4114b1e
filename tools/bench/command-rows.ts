// What `paimon-sql check` costs, each time in a fresh process.
import assert from 'node:assert/strict';
import { MAX_FINDINGS } from '../../server/src/rules/findings';
import { elapsedMs, median, medianCost, type Cost, type Job } from './cost';
import { COMMAND, projectInput, scriptInput, type Input } from './inputs';
import { dtParse, squawkLint } from './peers';
import { compare, type Row } from './row';

const COLD_STARTS = 15;

/** One finding for each planted mistake shows that the input was checked to its end. */
function check({ folder, script, mistakes }: Input): Job {
  assert.ok(script.mistakes < MAX_FINDINGS, 'The check would stop at the limit on findings.');
  const verify = (output: string): void => assert.equal(output.match(/^\S+\.sql:\d+:\d+: /gm)?.length, mistakes);
  return { program: process.execPath, args: [COMMAND, 'check'], cwd: folder, verify };
}

const checkCost = (lines: number, isReleaseKnown = true): Cost => medianCost(check(scriptInput(lines, isReleaseKnown)));
const dtCost = (): Cost => medianCost(dtParse(100_000));

export function cpuRows(): Row[] {
  const measure = 'Full `check`, CPU time, 100,000 lines';
  const { cpuMs } = checkCost(100_000);
  return [
    compare(measure, 'ms', cpuMs, ['dt-sql-parser', dtCost().cpuMs]),
    compare(measure, 'ms', cpuMs, ['squawk', medianCost(squawkLint(100_000)).cpuMs]),
  ];
}

export function memoryRows(): Row[] {
  const measure = 'Peak memory, 100,000 lines';
  const { peakMb } = checkCost(100_000);
  return [
    compare(measure, 'MB', peakMb, ['dt-sql-parser', dtCost().peakMb]),
    compare(measure, 'MB', peakMb, ['squawk', medianCost(squawkLint(100_000)).peakMb]),
  ];
}

export function coldRows(): Row[] {
  const job = check(scriptInput(1000));
  const bare = { program: process.execPath, args: ['-e', '0'] };
  // In turns, so that a busy moment costs both alike.
  const runs = Array.from({ length: COLD_STARTS }, () => ({ ours: elapsedMs(job), node: elapsedMs(bare) }));
  const [ours, node] = [median(runs.map((run) => run.ours)), median(runs.map((run) => run.node))];
  return [compare('Cold `check` of 1,000 lines', 'ms', ours, ['`node -e 0`', node])];
}

function growth(name: string, cost: Cost, tenthName: string, tenth: Cost): Row[] {
  return [
    compare(`${name}, CPU time`, 'ms', cost.cpuMs, [tenthName, tenth.cpuMs]),
    compare(`${name}, peak memory`, 'MB', cost.peakMb, [tenthName, tenth.peakMb]),
  ];
}

export function linesRows(): Row[] {
  return [
    ...growth('10,000 lines', checkCost(10_000), '1,000 lines', checkCost(1000)),
    ...growth('100,000 lines', checkCost(100_000), '10,000 lines', checkCost(10_000)),
  ];
}

export function filesRows(): Row[] {
  const cost = (files: number): Cost => medianCost(check(projectInput(files)));
  return growth('2,000 files', cost(2000), '200 files', cost(200));
}

export function unknownRows(): Row[] {
  const [unknown, known] = [checkCost(100_000, false).cpuMs, checkCost(100_000).cpuMs];
  return [compare('Release unknown, CPU time, 100,000 lines', 'ms', unknown, ['known', known])];
}
