// The generated cases of a seed, and their verdicts.
import { join } from 'node:path';
import type { Release } from '../../../server/src/paimon/releases';
import { CACHE } from '../../folders';
import type { Pair } from '../pairs';
import { VERDICTS_FOLDER } from '../recorded';
import { readOutcomes, writeOutcomes } from '../stored-outcomes';
import type { Outcome } from '../verdict';
import { generateCalls } from './calls';
import { generateTables } from './tables';

export const RECORDED_SEED = 1;

const TABLES = { flink: 500, 'flink-1.18': 0, spark: 100 };
const CALLS = 40;
const RELEASES_WITH_CALLS: readonly Release[] = ['0.8', '1.3', '2.0'];

export interface GeneratedCase extends Pair {
  readonly kind: 'table' | 'call';
  readonly sql: string;
  /** Undefined until `npm run judge` has run the case. */
  readonly outcome: Outcome | undefined;
}

export function folderOf(seed: number): string {
  return seed === RECORDED_SEED ? join(VERDICTS_FOLDER, 'generated') : join(CACHE, 'verdicts', `seed-${seed}`);
}

function fileOf({ release, engine }: Pair, seed: number): string {
  return join(folderOf(seed), `${release}-${engine}.json`);
}

/** Needs no Java. */
export function generatedCases(pair: Pair, seed = RECORDED_SEED): GeneratedCase[] {
  const outcomeOf = readOutcomes(fileOf(pair, seed));
  const caseOf = (kind: GeneratedCase['kind'], sql: string): GeneratedCase => ({
    ...pair,
    kind,
    sql,
    outcome: outcomeOf(sql),
  });
  const calls = RELEASES_WITH_CALLS.includes(pair.release) ? generateCalls(pair, seed, CALLS) : [];
  return [
    ...generateTables(pair, seed, TABLES[pair.engine]).map((sql) => caseOf('table', sql)),
    ...calls.map((sql) => caseOf('call', sql)),
  ];
}

/** Replaces what is stored for the pair and the seed. Outcomes are keyed by SQL. */
export function saveOutcomes(pair: Pair, seed: number, outcomes: ReadonlyMap<string, Outcome>): void {
  writeOutcomes(fileOf(pair, seed), outcomes);
}
