import { memoizeByKey } from '../key-memo';
import { spellingsOf } from '../options';
import type { Constraint, Enforcement, Fault, KeyPattern, TableContext, Violation } from './constraint';
import type { ResolvedTable } from './resolved';

/** One table, as each of some releases resolves it. */
export interface TableInReleases {
  readonly tables: readonly ResolvedTable[];
  /** The keys that it sets in any of them. One may stand for all of its family. */
  readonly keys: readonly string[];
  readonly context: TableContext;
}

/** Applies some constraints to tables. It tests only those whose keys a table sets. */
export class Validator<Found extends Fault> {
  /** Whether a table can violate one of the constraints without setting any option. */
  readonly hasKeyless: boolean;
  private readonly byKey: (key: string) => readonly Constraint<Found>[];
  private readonly byAndKey: (key: string) => readonly Constraint<Found>[];
  private readonly keyless: readonly Constraint<Found>[];

  constructor(readonly constraints: readonly Constraint<Found>[]) {
    this.byKey = indexBy('keys', constraints);
    this.byAndKey = indexBy('andKeys', constraints);
    this.keyless = constraints.filter(({ keys }) => !keys);
    this.hasKeyless = this.keyless.length > 0;
  }

  watches(key: string): boolean {
    return this.byKey(key).length > 0;
  }

  violations({ tables, keys, context }: TableInReleases): Violation<Found>[] {
    const found: Violation<Found>[] = [];
    const [first] = tables;
    if (first && (context.occasion === 'create' || context.occasion === 'stored')) {
      for (const constraint of this.keyless) {
        const faults = constraint.faults(first, context);
        if (faults.length > 0) for (const table of tables) enforce(constraint, faults, table, context, found);
      }
    }
    for (const constraint of this.triggeredBy(keys)) {
      if (!this.hasAndKey(constraint, keys)) continue;
      for (const table of tables) {
        if (constraint.releases?.includes(table.release) === false) continue;
        const faults = constraint.faults(table, context);
        if (faults.length > 0) enforce(constraint, faults, table, context, found);
      }
    }
    return found;
  }

  private triggeredBy(keys: readonly string[]): readonly Constraint<Found>[] {
    let found: readonly Constraint<Found>[] = [];
    for (const key of keys) {
      const more = this.byKey(key);
      if (more.length === 0 || more === found) continue;
      found = found.length === 0 ? more : this.constraints.filter((one) => found.includes(one) || more.includes(one));
    }
    return found;
  }

  private hasAndKey(constraint: Constraint<Found>, keys: readonly string[]): boolean {
    return !constraint.andKeys || keys.some((key) => this.byAndKey(key).includes(constraint));
  }
}

/** Finds the constraints that name a key. A table may have thousands of keys that Paimon does not declare. */
function indexBy<Found extends Fault>(
  field: 'keys' | 'andKeys',
  constraints: readonly Constraint<Found>[],
): (key: string) => readonly Constraint<Found>[] {
  const all = [...new Set(constraints.flatMap((constraint) => constraint[field] ?? []))];
  const names = new Set<KeyPattern>(all);
  const patterns = all.filter((one) => typeof one !== 'string');
  const find = memoizeByKey((scope, key) => {
    const spellings = spellingsOf(scope, key) as readonly KeyPattern[];
    const matching = spellings.filter((one) => names.has(one)).concat(patterns.filter((one) => one.test(key)));
    if (matching.length === 0) return [];
    return constraints.filter((constraint) => constraint[field]?.some((one) => matching.includes(one)));
  });
  return (key) => find('table', key);
}

function enforce<Found extends Fault>(
  constraint: Constraint<Found>,
  faults: readonly Found[],
  table: ResolvedTable,
  context: TableContext,
  found: Violation<Found>[],
): void {
  if (constraint.releases?.includes(table.release) === false) return;
  if (!constraint.isForAnyType && !table.isStoredByPaimon) return;
  const enforcement = enforcementFor(constraint.enforced, table, context);
  if (enforcement) for (const fault of faults) found.push({ fault, table, constraint, enforcement });
}

/** The first that fits. */
function enforcementFor(
  enforced: readonly Enforcement[],
  table: ResolvedTable,
  context: TableContext,
): Enforcement | undefined {
  return enforced.find(
    ({ releases, on, when }) =>
      (releases?.includes(table.release) ?? true) &&
      (on?.includes(context.occasion) ?? true) &&
      (when?.(table, context) ?? true),
  );
}
