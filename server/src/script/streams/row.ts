// The fields that the expressions of one SELECT stand for.
import { NONE } from '../../sql/kept';
import { memoize } from '../../sql/memoize';
import { partsOf } from '../../sql/query/children';
import type { Expr, Name, Select } from '../../sql/query/tree';
import { textOf } from '../../sql/span';
import type { Columns } from '../query/columns';
import { functionName } from '../query/functions';
import type { QueryColumn, Source } from '../query/model';
import type { Value } from '../query/types';
import type { Field, Stream } from './model';
import type { Planner } from './planner';

const positionsIn = memoize(({ list }: Columns) => new Map(list.map((column, index) => [column, index])));

/** Without what the planner may simplify away. */
export function coreOf(expression: Expr): Expr {
  if (expression.kind === 'cast') return coreOf(expression.operand);
  const isFallback = expression.kind === 'call' && /^(?:COALESCE|IFNULL|NVL)$/.test(functionName(expression));
  return isFallback && expression.arguments[0] ? coreOf(expression.arguments[0]) : expression;
}

const mayBeFromTime = (field: Field | undefined): boolean => !field || !!field.isFromTime;

export class Row {
  /** Those that USING makes of two, by name. */
  readonly merged = new Map<string, Field>();
  /** The select's own output, which QUALIFY can name. */
  readonly aliases = new Map<QueryColumn, Field>();
  /** Something was met that we cannot follow, and that may be any field. */
  isOpaque = false;
  /** Its keys include those that it has if WHERE turns its outer join into an inner one. */
  hasInnerJoinKeys = false;
  private readonly bySource = new Map<Source, readonly Field[]>();
  private readonly computed = new Map<string, Field>();

  /** @param select Undefined for `TABLE t`. */
  constructor(
    readonly planner: Planner,
    readonly select: Select | undefined,
    readonly isOutermost: boolean,
  ) {}

  /** A source's stream, with fields that are this row's own. */
  add(source: Source, { changelog, fields, keys }: Stream): Stream {
    const { list, isComplete } = source.columns;
    if (!isComplete || !this.planner.affords(list.length * (1 + (keys?.length ?? 0))))
      return { changelog, fields: undefined, keys: undefined };
    if (fields?.length !== list.length) return { changelog, fields: undefined, keys: undefined };
    const copies = new Map<Field, Field>();
    const copy = (field: Field): Field => {
      let own = copies.get(field);
      if (!own) copies.set(field, (own = { ...field }));
      return own;
    };
    const own = fields.map(copy);
    for (const field of copies.values()) {
      const { ranking } = field;
      if (ranking)
        field.ranking = this.planner.affords(ranking.partition.length)
          ? { ...ranking, partition: ranking.partition.map(copy) }
          : { partition: NONE, order: undefined };
    }
    this.bySource.set(source, own);
    return { changelog, fields: own, keys: keys?.map((key) => key.map(copy)) };
  }

  fieldsOf(source: Source): readonly Field[] | undefined {
    return this.bySource.get(source);
  }

  fieldIn(source: Source, column: QueryColumn): Field | undefined {
    return this.bySource.get(source)?.[positionsIn(source.columns).get(column) ?? -1];
  }

  /** The field of the column that a name starts with. Undefined also for one of an enclosing query. */
  find(name: Name): Field | undefined {
    const binding = this.planner.resolved.bindings.get(name);
    if (!binding) return undefined;
    const { source, column } = binding;
    return source ? this.fieldIn(source, column) : (this.aliases.get(column) ?? this.merged.get(column.name ?? ''));
  }

  /** The field, if the expression is a whole column and no more. */
  plain(expression: Expr): Field | undefined {
    if (expression.kind !== 'name') return undefined;
    const isWhole = this.planner.resolved.bindings.get(expression)?.index === expression.parts.length - 1;
    return isWhole ? this.find(expression) : undefined;
  }

  /** The fields that an expression reads. Undefined stands for what we cannot follow. */
  read(expression: Expr): (Field | undefined)[] {
    return partsOf(expression).flatMap<Field | undefined>((node) =>
      node.kind === 'name' ? [this.find(node)] : node.kind === 'unknown' ? [undefined] : NONE,
    );
  }

  /** Expressions that are written alike give the same field. */
  fieldOf(expression: Expr): Field {
    const core = coreOf(expression);
    const plain = this.plain(core);
    if (plain) return plain;
    const text = textOf(core).replace(/[\s`]/g, '').toUpperCase();
    let field = this.computed.get(text);
    if (field) return field;
    const inputs = this.read(core);
    if (inputs.some((input) => !input || input.ranking)) this.isOpaque = true;
    const countsRows = core.kind === 'call' && (core.over !== undefined || functionName(core) === 'COUNT');
    field = {
      isConstant: !countsRows && inputs.every((input) => input?.isConstant),
      isFromTime: inputs.some(mayBeFromTime) || this.planner.resolved.values.get(core)?.time === 'proctime',
      isPadded: inputs.some((input) => input?.isPadded),
    };
    this.computed.set(text, field);
    return field;
  }

  timeOf(expression: Expr): Value['time'] {
    const time = this.planner.resolved.values.get(expression)?.time;
    return time === 'none' && this.read(expression).some(mayBeFromTime) ? undefined : time;
  }
}
