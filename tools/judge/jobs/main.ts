// `npm run judge:jobs`: see docs/judge.md.
import { Command, Option } from 'commander';
import { RELEASES, type Release } from '../../../server/src/paimon/releases';
import { RECORDED_SEED } from '../generator/generate';
import { judge } from '../jvm';
import { JUDGED_ENGINES, type JudgedEngine, type Pair, pairName } from '../pairs';
import { progressOf } from '../progress';
import type { Request } from '../protocol';
import { seedsFlag } from '../seeds-flag';
import { writeOutcomes } from '../stored-outcomes';
import { JOB_PAIRS, jobCases, jobsFile } from './generate';
import { asJob } from './handling';

interface Flags {
  readonly paimon?: Release[];
  readonly engine?: JudgedEngine[];
  readonly seed?: number[];
  readonly first?: number;
  readonly again: boolean;
  readonly trace: boolean;
}

/** One JVM serves all the seeds. */
async function judgePair(pair: Pair, { seed: seeds = [RECORDED_SEED], first, again, trace }: Flags): Promise<void> {
  const adapt = (request: Request): Request => asJob(request, pair.engine === 'spark');
  const open = seeds.flatMap((seed) => {
    const [cases, file] = [jobCases(pair, seed), jobsFile(pair, seed)];
    const outcomes = new Map(cases.flatMap(({ sql, outcome }) => (outcome ? [[sql, outcome] as const] : [])));
    writeOutcomes(file, outcomes);
    return cases
      .slice(0, first)
      .flatMap(({ sql, outcome }) => (again || !outcome ? [{ sql, adapt, file, outcomes }] : []));
  });
  if (open.length === 0) return;
  const advance = progressOf(pair, open.length);
  for await (const [{ sql, file, outcomes }, outcome] of judge(pair, open, trace)) {
    writeOutcomes(file, outcomes.set(sql, outcome));
    if (outcome.verdict === undefined) console.error(`${pairName(pair)}: not judged. ${outcome.whyNotJudged}`);
    advance();
  }
}

async function run(flags: Flags): Promise<void> {
  const pairs = JOB_PAIRS.filter(
    ({ release, engine }) => (flags.paimon?.includes(release) ?? true) && (flags.engine?.includes(engine) ?? true),
  );
  if (pairs.length === 0) throw new Error(`Jobs are generated for: ${JOB_PAIRS.map(pairName).join(', ')}.`);
  for (const pair of pairs) await judgePair(pair, flags);
}

const command = new Command('npm run judge:jobs --')
  .description('Runs generated jobs on real Paimon, and records the statement that it refuses.')
  .addOption(new Option('--paimon <release...>', 'only these releases').choices(RELEASES))
  .addOption(new Option('--engine <engine...>', 'only these engines').choices(JUDGED_ENGINES))
  .addOption(seedsFlag())
  .option('--first <count>', 'only so many cases of each pair', Number)
  .option('--again', 'also judge the cases that have a verdict', false)
  .option('--trace', 'print the stack trace of each failure', false)
  .parse();

run(command.opts<Flags>()).catch((error: Error) => command.error(error.message, { exitCode: 2 }));
