// The generated jobs of a seed, and their verdicts.
import { join } from 'node:path';
import { folderOf, RECORDED_SEED } from '../generator/generate';
import { Random } from '../generator/random';
import { type Pair, pairName } from '../pairs';
import { readOutcomes } from '../stored-outcomes';
import type { Outcome } from '../verdict';
import { Job } from './job';
import { terminated, withMistake } from './mistakes';
import { styleOf } from './style';
import { writeJob } from './tasks';

export const JOB_PAIRS: readonly Pair[] = [
  { release: '1.3', engine: 'flink' },
  { release: '2.0', engine: 'flink' },
  { release: '0.9', engine: 'spark' },
];

/** For each pair. A job gives two cases. */
const RECORDED_JOBS = 150;
const FRESH_JOBS = 170;

export interface JobCase extends Pair {
  readonly kind: 'job';
  /** Such as `1.3-flink-17`, or `1.3-flink-17s` for the same job with a mistake. */
  readonly id: string;
  readonly mistake: string | undefined;
  readonly sql: string;
  /** Undefined until `npm run judge:jobs` has run the case. */
  readonly outcome: Outcome | undefined;
}

export function jobsFile({ release, engine }: Pair, seed: number): string {
  return join(folderOf(seed), `jobs-${release}-${engine}.json`);
}

/** Each job as it was meant, and then with one typo. Needs no Java. */
export function jobCases(pair: Pair, seed = RECORDED_SEED): JobCase[] {
  const outcomeOf = readOutcomes(jobsFile(pair, seed));
  return Array.from({ length: seed === RECORDED_SEED ? RECORDED_JOBS : FRESH_JOBS }).flatMap((_, index) => {
    const job = new Job(new Random(`job ${seed} ${pairName(pair)} ${index}`), pair.engine);
    writeJob(job);
    const write = styleOf(job);
    const caseOf = (statements: readonly string[], mistake?: string): JobCase => {
      const sql = write(statements);
      const id = `${pair.release}-${pair.engine}-${index}${mistake ? 's' : ''}`;
      return { ...pair, kind: 'job', id, mistake, sql, outcome: outcomeOf(sql) };
    };
    const { mistake, statements } = withMistake(job);
    return [caseOf(terminated(job.statements)), caseOf(statements, mistake)];
  });
}
