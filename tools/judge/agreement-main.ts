// `npm run agreement`: see docs/accuracy.md.
import { Command, InvalidArgumentError, Option } from 'commander';
import { RELEASES, type Release } from '../../server/src/paimon/releases';
import { agreementOf, type ComparedCase } from './agreement';
import { agreementTable, disagreements } from './agreement-report';
import { generatedCases, RECORDED_SEED } from './generator/generate';
import { JOB_PAIRS, jobCases } from './jobs/generate';
import { JUDGED_ENGINES, type JudgedEngine, type Pair } from './pairs';
import { seedsFlag } from './seeds-flag';
import { formatVerdict } from './verdict';

interface Flags {
  readonly paimon?: Release[];
  readonly engine?: JudgedEngine[];
  readonly seed?: number[];
  readonly kind?: ComparedCase['kind'];
  readonly match?: RegExp;
  readonly list: boolean;
  readonly examples?: number;
  readonly print: boolean;
}

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text, 'im');
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

const command = new Command('npm run agreement --')
  .description('Compares the findings on the generated cases with the verdicts that the judge has given.')
  .addOption(new Option('--paimon <release...>', 'only these releases').choices(RELEASES))
  .addOption(new Option('--engine <engine...>', 'only these engines').choices(JUDGED_ENGINES))
  .addOption(new Option('--kind <kind>', 'only these cases').choices(['table', 'call', 'job']))
  .addOption(seedsFlag())
  .option('--match <pattern>', 'only the cases whose id, mistake, verdict or SQL matches', parsePattern)
  .option('--list', 'also list the false errors by rule, and the misses by message', false)
  .option('--examples <count>', 'with --list, at most so many cases of each', Number)
  .option('--print', 'print the cases as `npm run judge -- --sql` reads them, and compare nothing', false)
  .parse();
const flags = command.opts<Flags>();
const seeds = flags.seed ?? [RECORDED_SEED];

function headOf(one: ComparedCase): string[] {
  const verdict = one.outcome?.verdict;
  return [
    ...(one.kind === 'job' ? [one.id, one.mistake ?? 'no mistake'] : []),
    ...(verdict ? [formatVerdict(verdict)] : []),
  ];
}

function isSelected(one: ComparedCase): boolean {
  return one.kind === (flags.kind ?? one.kind) && (flags.match?.test([...headOf(one), one.sql].join('\n')) ?? true);
}

/** Tells whether any case has a verdict. */
function report(title: string, pairs: readonly Pair[], casesOf: (pair: Pair, seed: number) => ComparedCase[]): boolean {
  const judged = pairs
    .filter(
      ({ release, engine }) => (flags.paimon?.includes(release) ?? true) && (flags.engine?.includes(engine) ?? true),
    )
    .map((pair) => ({ pair, cases: seeds.flatMap((seed) => casesOf(pair, seed)).filter(isSelected) }))
    .filter(({ cases }) => cases.some(({ outcome }) => outcome?.verdict));
  if (judged.length === 0) return false;
  if (flags.print) {
    for (const one of judged.flatMap(({ cases }) => cases))
      console.log(`-- === ${headOf(one).join(' | ')}\n${one.sql}`);
    return true;
  }
  const agreements = judged.map(({ pair, cases }) => agreementOf(pair, cases));
  const notJudged = agreements.reduce((sum, one) => sum + one.notJudged, 0);
  console.log(`## ${title}\n`);
  if (flags.list) console.log(`${disagreements(agreements, flags.examples)}\n`);
  console.log(`${agreementTable(agreements)}\n\nLeft out, for want of a verdict: ${notJudged} cases.\n`);
  return true;
}

const everyPair = RELEASES.flatMap((release) => JUDGED_ENGINES.map((engine) => ({ release, engine })));
const hasOptions = flags.kind !== 'job' && report('Options and calls', everyPair, generatedCases);
const hasJobs = (flags.kind ?? 'job') === 'job' && report('Jobs', JOB_PAIRS, jobCases);
if (!hasOptions && !hasJobs) {
  command.error(
    `No such case has a verdict. Run npm run judge or npm run judge:jobs with: -- --seed ${seeds.join(' ')}`,
  );
}
