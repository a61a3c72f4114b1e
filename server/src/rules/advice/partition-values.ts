// The part of `unreadable-partition-date` that compares the formatter with the values that the script writes.
import * as l10n from '@vscode/l10n';
import type { Release } from '../../paimon/releases';
import { isUnreadable, sampleOf, timeTextOf } from '../../paimon/table/partition-times';
import type { CallBinding, Script, Step, Table } from '../../script/model';
import { resolveQuery } from '../../script/query/resolve';
import { fillsOf } from '../../script/query/writes';
import { assumedTarget } from '../../script/target';
import type { MappedText } from '../../sql/mapped-text';
import { memoize } from '../../sql/memoize';
import type { Expr } from '../../sql/query/tree';
import type { Span } from '../../sql/span';
import { INTEGERS, STRINGS } from '../../sql/type-families';
import { shown } from '../../wording/phrases';
import { expirySettingOf } from '../calls/date-partition-never-expires';
import { isInsert } from '../jobs/access';
import type { RuleContext } from '../rule';

const STRATEGY = 'partition.expiration-strategy';
const PATTERN = 'partition.timestamp-pattern';
const FORMATTER = 'partition.timestamp-formatter';

/** Each is empty if it is not set, and undefined if unknown. */
type Settings = readonly [strategy: string | undefined, pattern: string | undefined, formatter: string | undefined];

/** The partition values of the first row that an INSERT writes. */
interface Sample {
  readonly keys: readonly string[];
  readonly values: ReadonlyMap<string, string>;
  readonly at: Span;
}

const writtenBy = memoize((step: Step): { table: Table; expires: boolean } | undefined => {
  const table = step.accesses.find(isInsert)?.table;
  return table?.owner === 'paimon'
    ? { table, expires: !!table.options.written('partition.expiration-time') }
    : undefined;
});

export function checkWrittenValues({ steps }: Script, contextOf: (step: Step) => RuleContext): void {
  const hasCall = steps.some(({ call }) => call?.procedure === 'expire_partitions');
  // A table keeps this list until it is created again.
  const samples = new Map<readonly MappedText[] | undefined, Sample>();
  for (const step of steps) {
    if (step.owner !== 'paimon') continue;
    for (const binding of step.call?.procedure === 'expire_partitions' ? step.call.bindings : []) {
      const sample = samples.get(binding.table?.partitionKeys);
      if (sample) checkCall(binding, sample, contextOf(step));
    }
    const written = step.query && writtenBy(step);
    if (!written || !(written.expires || hasCall)) continue;
    const { table, expires } = written;
    const sample = sampleWrittenBy(step);
    if (!sample) continue;
    samples.set(table.partitionKeys, sample);
    if (expires) check(sample, sample.at, (release) => settingsOf(table, release), contextOf(step));
  }
}

function settingsOf(table: Table, release: Release): Settings {
  const options = table.options.in(release);
  const textOf = (key: string): string | undefined => (options.isUnset(key) ? '' : options.text(key));
  return [textOf(STRATEGY), textOf(PATTERN), textOf(FORMATTER)];
}

function checkCall(binding: CallBinding, sample: Sample, context: RuleContext): void {
  const at = binding.arguments.get('timestamp_formatter')?.value ?? binding.call.name;
  const settings = (release: Release): Settings => [
    expirySettingOf(binding, 'expire_strategy', STRATEGY, release),
    expirySettingOf(binding, 'timestamp_pattern', PATTERN, release),
    expirySettingOf(binding, 'timestamp_formatter', FORMATTER, release),
  ];
  check(sample, at, settings, context, binding);
}

function check(
  { keys, values }: Sample,
  at: Span,
  settingsIn: (release: Release) => Settings,
  context: RuleContext,
  binding?: CallBinding,
): void {
  for (const release of context.releases) {
    const [strategy, pattern, formatter] = settingsIn(release);
    if (pattern === undefined || formatter === undefined || !/^(?:|values-time)$/i.test(strategy ?? '?')) continue;
    const text = timeTextOf(pattern, keys, values);
    // Another value, such as 'default', may be meant to stay.
    if (text === undefined || !/^(?:19|20)\d\d[-/._]?[01]\d/.test(text) || !isUnreadable(text, formatter)) continue;
    context.report({
      at,
      releases: [release],
      when: binding && ((target) => binding.targets.includes(target)),
      message: l10n.t(
        "Partitions such as '{0}' will not expire, because the formatter '{1}' cannot read them. Give a formatter of the same form.",
        shown(text),
        shown(formatter || 'yyyy-MM-dd'),
      ),
    });
  }
}

const sampleWrittenBy = memoize((step: Step): Sample | undefined => {
  const { query, targets } = step;
  const { partitionKeys, columns } = writtenBy(step)?.table ?? {};
  const keys = partitionKeys?.map(({ value }) => value) ?? [];
  const tree = query?.syntax.tree;
  if (!query || tree?.kind !== 'insert' || keys.length === 0) return undefined;
  const expressions = new Map(tree.partition?.values.map(({ column, value }) => [column.value, value]));
  for (const { target, expression } of fillsOf(resolveQuery(query, assumedTarget(targets).engine))) {
    if (target.name !== undefined && !expressions.get(target.name)) expressions.set(target.name, expression);
  }
  const values = new Map<string, string>();
  let at: Span | undefined;
  for (const key of keys) {
    const expression = expressions.get(key);
    const isText = [...STRINGS, ...INTEGERS].includes(columns?.get(key)?.type?.name ?? '');
    const value = expression && isText ? textOf(expression) : undefined;
    if (value === undefined) continue;
    values.set(key, value);
    at ??= expression;
  }
  return at && { keys, values, at };
});

/** A literal's value, or a sample of what DATE_FORMAT gives. */
function textOf(expression: Expr): string | undefined {
  if (expression.kind === 'literal') {
    const { type, text } = expression;
    return (type === 'string' || type === 'number') && !text.isUnknown ? text.value : undefined;
  }
  if (expression.kind !== 'call' || expression.name.parts[0]?.value.toUpperCase() !== 'DATE_FORMAT') return undefined;
  const format = expression.arguments[1];
  return format?.kind === 'literal' ? sampleOf(format.text.value) : undefined;
}
