// One table as one release sees it, with the ways to point at its options and to change them.
import * as l10n from '@vscode/l10n';
import { listOf, removeOptions, setOptions } from '../../edits/options';
import { isAtLeast, type Release } from '../../paimon/releases';
import type { Option, Table, TableState } from '../../script/model';
import type { ReleaseOptions } from '../../script/table-options';
import { bucketMode, isStoredByPaimon } from '../../script/table-traits';
import type { Span } from '../../sql/span';
import { shown } from '../../wording/phrases';
import { latest } from '../places';
import type { Fix, Level, Report, RuleContext } from '../rule';

export class TableCheck {
  readonly table: Table;
  readonly options: ReleaseOptions;

  constructor(
    readonly state: TableState,
    readonly release: Release,
    private readonly context: RuleContext,
  ) {
    this.table = state.table;
    this.options = state.table.options.in(release);
  }

  isSince(first: Release): boolean {
    return isAtLeast(this.release, first);
  }

  /** The level of a fault that only a write meets: a hint on a read does no harm. */
  get writeLevel(): Level | undefined {
    const role = this.context.step.accesses.find(({ table }) => table === this.table)?.reference.role;
    return role === 'read' || role === 'lookup' || this.isPostponed ? 'warning' : undefined;
  }

  report(report: Omit<Report, 'releases'>): void {
    this.context.report({ ...report, releases: [this.release] });
  }

  /** For a fault that CREATE and ALTER let pass, which the next statement may still mend. */
  reportOnUse(report: Omit<Report, 'releases'>): void {
    if (!this.isAlteredNext)
      this.report({ ...report, level: report.level ?? (this.isPostponed ? 'warning' : undefined) });
  }

  get isAlteredNext(): boolean {
    return isAlteredNext(this.state, this.context);
  }

  /** Where a fault between these keys came about: at the one that this statement resets, or else the one set last. */
  placeOf(...keys: string[]): Span {
    const resets = this.context.step.optionLists.find(({ place }) => place === 'reset');
    const reset = resets?.options.find(({ key }) => keys.includes(key.value));
    return reset ?? this.latestOf(keys) ?? this.state.nameSpan;
  }

  /** `'key' = 'value'`, as written or by default. */
  setting(key: string): string {
    const name = shown(this.options.get(key)?.key.value ?? key);
    const value = this.options.text(key);
    return value === undefined ? `'${name}'` : `'${name}' = '${shown(value)}'`;
  }

  removal(key: string): Fix {
    const option = this.options.get(key);
    const { script, step } = this.context;
    return {
      title: l10n.t("Remove '{0}'", shown(option?.key.value ?? key)),
      edits: option ? removeOptions(script, step, [option]) : [],
    };
  }

  /** Sets an option in the list that brought the fault between `faultyKeys`, if this statement has that list. */
  change(key: string, value: string, ...faultyKeys: string[]): Fix {
    const { script, step } = this.context;
    const culprit = this.latestOf([key, ...faultyKeys]);
    const list = culprit && listOf(step, culprit);
    // Many options cannot be changed on a table that exists.
    const canSet = list && (list.place === 'create' || !this.options.variant(key)?.immutable);
    return {
      title: l10n.t("Set '{0}' to '{1}'", shown(key), shown(value)),
      edits: canSet ? setOptions(script, step, [[key, value]], list) : [],
    };
  }

  /** Its writers only set rows aside: what fails on merging or indexing fails in a compaction job that we may not see. */
  private get isPostponed(): boolean {
    return bucketMode(this.table, this.release) === 'postpone';
  }

  private latestOf(keys: readonly string[]): Option | undefined {
    return latest(undefined, ...keys.map((key) => this.options.get(key)));
  }
}

/** All rules look at one table before any looks at the next. */
let last: { state: TableState; context: RuleContext; checks: readonly TableCheck[] } | undefined;

/** The table in each possible release. A format or object table has no schema of Paimon's, so nothing to check. */
export function checksOf(state: TableState, context: RuleContext): readonly TableCheck[] {
  if (last?.state !== state || last.context !== context) {
    const all = context.releases.map((release) => new TableCheck(state, release, context));
    const checks = state.table.options.written('type') ? all.filter(({ options }) => isStoredByPaimon(options)) : all;
    last = { state, context, checks };
  }
  return last.checks;
}

/** Nothing unless one of these keys is written, which spares most tables the work. */
export function checksIfWritten(
  keys: readonly string[],
  state: TableState,
  context: RuleContext,
): readonly TableCheck[] {
  return keys.some((key) => state.table.options.written(key)) ? checksOf(state, context) : [];
}

/** Whether the next statement changes the table's options before any job can use them. That statement is checked in turn. */
export function isAlteredNext({ table }: Pick<TableState, 'table'>, { script, step }: RuleContext): boolean {
  return !!script.steps[step.index + 1]?.tableStates.some(({ cause, stored }) => cause === 'alter' && stored === table);
}
