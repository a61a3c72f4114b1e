// Which columns a grouped query may use, and where an aggregate may stand.
import { NONE } from '../../sql/kept';
import { childrenOf, isOfUnknownWidth, partsOf } from '../../sql/query/children';
import type { Expr, FunctionCall, Name, Relation, SelectItem } from '../../sql/query/tree';
import { functionKind, functionName, isGroupWindow } from './functions';
import type { Binding, ResolvedQuery, ResolvedSelect } from './model';

const KEY_LISTS = new Set(['ROW', 'ROLLUP', 'CUBE', 'GROUPING SETS']);
const WINDOW_BOUND = /^(TUMBLE|HOP|SESSION)_(?:START|END|ROWTIME|PROCTIME)$/;

const isUnknown = ({ kind }: Expr): boolean => kind === 'unknown';

function callsIn(expression: Expr | undefined, isEntered?: (part: Expr) => boolean): readonly FunctionCall[] {
  if (!expression || expression.kind === 'name') return NONE;
  return partsOf(expression, isEntered).filter((part) => part.kind === 'call');
}

export interface UngroupedColumn {
  readonly at: Expr;
  readonly name: string;
}

export interface MisplacedCall {
  readonly call: FunctionCall;
  readonly place: 'WHERE' | 'ON' | 'GROUP BY' | 'aggregate' | 'no-window' | 'no-order' | 'no-group-window';
}

/** A name in GROUP BY. */
interface Key {
  readonly binding: Binding;
  /** It is a key by itself, and not a part of one. */
  readonly isWhole: boolean;
}

export class Grouping {
  /** Whether each item is one column, so that a number finds its item. */
  private readonly hasPlainItems: boolean;
  /** The functions in GROUP BY, in upper case, and the kinds of its other parts. */
  private keyFunctions: ReadonlySet<string> | undefined;

  constructor(
    private readonly resolved: ResolvedQuery,
    private readonly select: ResolvedSelect,
  ) {
    this.hasPlainItems = select.items.every(({ list, isComplete }) => isComplete && list.length === 1);
  }

  /** An aggregate over only the enclosing query's columns belongs to that query. */
  isAggregate(expression: Expr): expression is FunctionCall {
    if (expression.kind !== 'call' || expression.over) return false;
    if (functionKind(expression, this.resolved.engine) !== 'aggregate') return false;
    if (!this.select.scope.parent) return true;
    const parts = partsOf(expression);
    return !parts.some(isUnknown) && parts.every((part) => part.kind !== 'name' || this.ownBinding(part));
  }

  /** The columns that are neither grouped nor inside an aggregate. */
  ungroupedColumns(): UngroupedColumn[] {
    const { node, orderBy, items } = this.select;
    const aggregates = ({ expression }: SelectItem): boolean =>
      callsIn(expression).some((call) => this.isAggregate(call));
    const keys =
      (node.groupBy ?? node.having ?? node.items.some(aggregates)) && !node.isPartial ? this.keys() : undefined;
    if (!keys) return [];
    const aliases = new Set(node.items.map(({ alias }) => alias?.value.toLowerCase()));
    const inLater = [...(node.having ? [node.having] : NONE), ...orderBy]
      .flatMap((expression) => this.ungroupedIn(expression, keys, false))
      .filter(({ name }) => !aliases.has(name.toLowerCase()));
    const isByNumber = node.groupBy?.some(({ kind }) => kind === 'literal');
    const inItems = node.items.flatMap(({ expression }, index): readonly UngroupedColumn[] => {
      if (expression.kind !== 'star') return this.ungroupedIn(expression, keys, true);
      const columns = isByNumber ? NONE : (items[index]?.list ?? NONE);
      const name = columns.find((column) => column.name && !keys.has(column.name.toLowerCase()))?.name;
      return name === undefined ? NONE : [{ at: expression, name }];
    });
    return [...inItems, ...inLater];
  }

  misplacedCalls(): MisplacedCall[] {
    const { node } = this.select;
    if (node.isPartial) return [];
    const found: MisplacedCall[] = [];
    const checkClause = (clause: Expr | undefined, place: MisplacedCall['place']): void => {
      for (const call of callsIn(clause)) if (call.over ?? this.isAggregate(call)) found.push({ call, place });
    };
    checkClause(node.where, 'WHERE');
    for (const on of conditionsIn(node.from)) checkClause(on, 'ON');
    for (const key of new Set(node.groupBy?.map((one) => this.itemOf(one)?.expression ?? one))) {
      for (const call of callsIn(key)) if (this.isAggregate(call)) found.push({ call, place: 'GROUP BY' });
    }
    for (const { expression } of node.items) {
      for (const call of callsIn(expression, (part) => !this.isAggregate(part))) {
        const place = this.faultOfItem(call);
        if (place) found.push({ call, place });
        for (const inner of this.isAggregate(call) ? callsIn(call).slice(1) : NONE)
          if (this.isAggregate(inner)) found.push({ call: inner, place: 'aggregate' });
      }
    }
    return found;
  }

  private faultOfItem(call: FunctionCall): MisplacedCall['place'] | undefined {
    const { over } = call;
    if (functionKind(call, this.resolved.engine) !== 'rank')
      return this.lacksGroupWindow(call) ? 'no-group-window' : undefined;
    if (!over) return 'no-window';
    const isUnordered = over.orderBy.length === 0 && !over.base && !over.partitionBy.some(isUnknown);
    return isUnordered && /RANK|ROW_NUMBER/.test(functionName(call)) ? 'no-order' : undefined;
  }

  /** The columns in the ORDER BY of a SELECT DISTINCT that no item has. */
  unselectedSortKeys(): UngroupedColumn[] {
    const { node, orderBy } = this.select;
    if (!node.isDistinct || node.isPartial || orderBy.length === 0) return [];
    const parts = node.items.flatMap(({ expression }) => partsOf(expression));
    if (parts.some(isOfUnknownWidth) || !this.hasPlainItems) return [];
    const names = [
      ...parts.flatMap((part) => (part.kind === 'name' ? part.parts : NONE)),
      ...node.items.flatMap(({ alias }) => alias ?? NONE),
    ];
    if (names.some(({ isUnknown }) => isUnknown)) return [];
    const selected = new Set(names.map(({ value }) => value.toLowerCase()));
    return orderBy.flatMap((at) => {
      const name = at.kind === 'name' ? this.ownBinding(at)?.column.name : undefined;
      return name === undefined || selected.has(name.toLowerCase()) ? NONE : { at, name };
    });
  }

  /** Whether it is Flink's TUMBLE_START or its like, and GROUP BY lacks its window. */
  private lacksGroupWindow(call: FunctionCall): boolean {
    const window = this.resolved.engine === 'flink' && WINDOW_BOUND.exec(functionName(call))?.[1];
    if (!window) return false;
    this.keyFunctions ??= new Set(
      this.select.node.groupBy
        ?.flatMap((key) => partsOf(key))
        .map((key) => (key.kind === 'call' ? functionName(key) : key.kind)),
    );
    return !this.keyFunctions.has(window) && !this.keyFunctions.has('unknown');
  }

  /** The aggregates with DISTINCT, if Flink's TUMBLE or its like is among the keys. */
  distinctInGroupWindow(): FunctionCall[] {
    const { items, groupBy = NONE } = this.select.node;
    if (!groupBy.some(isGroupWindow)) return [];
    return items
      .flatMap(({ expression }) => partsOf(expression))
      .filter((part) => this.isAggregate(part))
      .filter((call) => call.isDistinct && !/^M(?:IN|AX)$/.test(functionName(call)));
  }

  private ownBinding(name: Name): Binding | undefined {
    const binding = this.resolved.bindings.get(name);
    return binding?.source && this.select.scope.sources.includes(binding.source) ? binding : undefined;
  }

  /** On Spark, a key may be an item's number or alias. */
  private itemOf(key: Expr): SelectItem | undefined {
    if (this.resolved.engine !== 'spark') return undefined;
    const { items } = this.select.node;
    if (key.kind === 'literal' && key.type === 'number')
      return this.hasPlainItems ? items[Number(key.text.value) - 1] : undefined;
    const binding = key.kind === 'name' ? this.resolved.bindings.get(key) : undefined;
    return !binding?.source && binding?.column.origin.kind === 'item' ? binding.column.origin.item : undefined;
  }

  /** By name in lower case; undefined if we cannot tell what the keys are. */
  private keys(): Map<string, Key[]> | undefined {
    const keys = new Map<string, Key[]>();
    const pending = (this.select.node.groupBy ?? NONE).map((expression) => ({ expression, isWhole: true }));
    const followed = new Set<SelectItem>();
    for (const { expression, isWhole } of pending) {
      const { kind } = expression;
      const item = kind === 'name' || isWhole ? this.itemOf(expression) : undefined;
      if (kind === 'unknown' || kind === 'star' || kind === 'subquery' || (kind === 'keyword' && isWhole))
        return undefined;
      if (item) {
        if (!followed.has(item)) pending.push({ expression: item.expression, isWhole: true });
        followed.add(item);
      } else if (kind === 'name') {
        const binding = this.resolved.bindings.get(expression);
        // It is a typo, or one of several columns or aliases.
        if (!binding || (!binding.source && binding.column.origin.kind !== 'merged')) return undefined;
        const name = binding.column.name?.toLowerCase() ?? '';
        const same = keys.get(name) ?? [];
        if (!same.some((key) => key.binding.source === binding.source && key.isWhole === isWhole))
          same.push({ binding, isWhole });
        keys.set(name, same);
      } else if (kind === 'literal' && isWhole && this.resolved.engine === 'spark' && expression.type === 'number') {
        return undefined;
      } else {
        const isList = isWhole && kind === 'operation' && KEY_LISTS.has(expression.operator);
        for (const child of childrenOf(expression)) pending.push({ expression: child, isWhole: isList });
      }
    }
    return keys;
  }

  /** Inside a larger expression, a column passes if any key has it: that expression may be the key. */
  private ungroupedIn(expression: Expr, keys: ReadonlyMap<string, readonly Key[]>, isItem: boolean): UngroupedColumn[] {
    const { engine } = this.resolved;
    const isEntered = (part: Expr): boolean =>
      part.kind !== 'call' || !!part.over || functionKind(part, engine) === 'scalar';
    return partsOf(expression, isEntered).flatMap((part) => {
      const binding = part.kind === 'name' ? this.ownBinding(part) : undefined;
      const name = binding?.column.name;
      if (!binding || name === undefined || part.kind !== 'name') return NONE;
      const mustBeWhole = isItem && part === expression && binding.index === part.parts.length - 1;
      const isGrouped = keys
        .get(name.toLowerCase())
        ?.some((key) => (key.isWhole || !mustBeWhole) && (key.binding.source ?? binding.source) === binding.source);
      return isGrouped ? NONE : { at: part, name };
    });
  }
}

export function conditionsIn(relation: Relation | undefined): Expr[] {
  if (relation?.kind === 'lateral-view') return conditionsIn(relation.input);
  if (relation?.kind !== 'join') return [];
  return [...conditionsIn(relation.left), ...conditionsIn(relation.right), ...(relation.on ? [relation.on] : NONE)];
}
