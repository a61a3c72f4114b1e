// The arguments of Flink's window table functions, for `argument-count` and `type-mismatch`.
import * as l10n from '@vscode/l10n';
import { replace } from '../../edits/edit';
import { categoryOf } from '../../script/query/compatibility';
import { functionName } from '../../script/query/functions';
import type { ResolvedQuery } from '../../script/query/model';
import type { RuntimeMode } from '../../script/target';
import type { Expr, FunctionCall, Select } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import type { Report } from '../rule';
import { shownType } from './casts';

/** How many intervals each needs after its table and its descriptor. An offset may follow. */
const INTERVALS = new Map([
  ['TUMBLE', 1],
  ['SESSION', 1],
  ['HOP', 2],
  ['CUMULATE', 2],
]);

const SECONDS = new Map([
  ['SECOND', 1],
  ['MINUTE', 60],
  ['HOUR', 3600],
  ['DAY', 86_400],
]);

/** Those whose arguments go by position and are all read, with how many they need. */
export function* windowCalls({ sources, engine }: ResolvedQuery): Generator<readonly [FunctionCall, number]> {
  for (const node of engine === 'flink' ? sources.keys() : []) {
    if (node.kind !== 'function') continue;
    const intervals = INTERVALS.get(functionName(node.call));
    const isRead = node.call.arguments.every(({ kind }) => kind !== 'unknown' && kind !== 'named-argument');
    if (intervals && isRead) yield [node.call, 2 + intervals];
  }
}

export function* checkWindowArguments(resolved: ResolvedQuery, mode: RuntimeMode | undefined): Generator<Report> {
  for (const [call, least] of windowCalls(resolved)) {
    const [table, descriptor, ...intervals] = call.arguments;
    if (!table || !descriptor || call.arguments.length < least) continue;
    const misplaced =
      (table.kind === 'descriptor' || table.kind === 'interval' || table.kind === 'literal' ? table : undefined) ??
      (descriptor.kind === 'descriptor' ? undefined : descriptor) ??
      // Older versions of SESSION take a second descriptor.
      intervals.find(
        ({ kind }) =>
          kind === 'literal' ||
          kind === 'table-argument' ||
          (kind === 'descriptor' && functionName(call) !== 'SESSION'),
      );
    if (misplaced) {
      yield {
        at: misplaced,
        message: l10n.t(
          'The statement fails, because {0} takes a TABLE, a DESCRIPTOR and then intervals, in this order.',
          functionName(call),
        ),
      };
      continue;
    }
    yield* checkTimeColumn(table, descriptor, resolved, mode);
    yield* checkSize(call, resolved);
    for (const interval of intervals) {
      const amount = interval.kind === 'interval' ? interval.value : undefined;
      if (amount?.kind !== 'literal' || amount.type !== 'number') continue;
      const quoted = `'${textOf(amount)}'`;
      yield {
        at: amount,
        // Only planning finds it, and a view may never be read.
        level: 'warning',
        message: l10n.t('Flink refuses a window whose interval has no quotes. Write {0}.', quoted),
        fixes: [{ title: l10n.t('Use single quotes'), edits: [replace(amount, quoted)] }],
      };
    }
  }
}

function secondsOf(interval: Expr | undefined): number {
  if (interval?.kind !== 'interval' || interval.value.kind !== 'literal' || interval.units.length !== 1) return NaN;
  const amount = interval.value.text.value;
  return /^\d+$/.test(amount) ? Number(amount) * (SECONDS.get(interval.units[0] ?? '') ?? NaN) : NaN;
}

function* checkSize(call: FunctionCall, { selects }: ResolvedQuery): Generator<Report> {
  const name = functionName(call);
  const [, , step, size] = call.arguments;
  if (!size || (name !== 'HOP' && name !== 'CUMULATE') || !(secondsOf(size) % secondsOf(step) > 0)) return;
  // HOP needs it only for a streaming aggregation, which cuts the windows into slices.
  const isAggregated = ({ from, groupBy = [] }: Select): boolean =>
    from?.kind === 'function' &&
    from.call === call &&
    ['window_start', 'window_end'].every((bound) =>
      groupBy.some((key) => key.kind === 'name' && key.parts.at(-1)?.value === bound),
    );
  if (name === 'HOP' && ![...selects.keys()].some(isAggregated)) return;
  yield {
    at: size,
    mode: name === 'HOP' ? 'streaming' : undefined,
    level: 'warning',
    message: l10n.t('Flink refuses this window, because its size is not a multiple of its step. The step comes first.'),
  };
}

function* checkTimeColumn(
  table: Expr,
  descriptor: Expr,
  { sources }: ResolvedQuery,
  mode: RuntimeMode | undefined,
): Generator<Report> {
  const [at] = descriptor.kind === 'descriptor' ? descriptor.columns : [];
  if (!at || table.kind !== 'table-argument') return;
  const [column] = sources.get(table.relation)?.columns.named(at.value, true) ?? [];
  if (mode === 'batch' && column?.time === 'proctime') {
    const message = l10n.t('In batch mode, Flink fails on a window over the processing time. Use a stored timestamp.');
    // Only planning finds it, and a view may never be read.
    yield { at, level: 'warning', message };
  }
  if ((categoryOf(column?.type, 'flink') ?? 'timestamp') === 'timestamp') return;
  // In a stream, `missing-time-attribute` reports it.
  yield {
    at,
    mode: 'batch',
    message: l10n.t(
      'The statement fails, because a window needs a timestamp, and this is {0}.',
      shownType(column?.type),
    ),
  };
}
