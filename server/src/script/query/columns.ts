import { NONE } from '../../sql/kept';
import type { MappedText } from '../../sql/mapped-text';
import type { NameList } from '../../sql/query/tree';
import type { ColumnOrigin, QueryColumn } from './model';
import { isRow, UNKNOWN_VALUE, type Value } from './types';

const GENERATED: ColumnOrigin = { kind: 'generated' };

/** So many are searched faster than they are indexed. */
const FEW = 24;

const keyOf = (name: string | undefined): string => name?.toLowerCase() ?? '\n';

/** The columns of a table or a query, in the order of `*`. */
export class Columns {
  static readonly UNKNOWN = new Columns(NONE, false);
  static readonly NONE = new Columns(NONE, true);

  #byName: Map<string, QueryColumn[]> | undefined;
  #fields: ReadonlySet<string> | 'any' | undefined;

  /**
   * @param isComplete If false there may be more, anywhere among these.
   * @param varies They are those of several releases, and `*` gives only some of them.
   */
  constructor(
    readonly list: readonly QueryColumn[],
    readonly isComplete: boolean,
    readonly varies = false,
  ) {}

  /** What `*` gives. */
  get expanded(): Columns {
    return this.varies ? new Columns(this.list, false) : this;
  }

  /** Letter case aside. */
  get hasDuplicates(): boolean {
    return this.byName.size < this.list.length;
  }

  private get byName(): ReadonlyMap<string, readonly QueryColumn[]> {
    if (this.#byName) return this.#byName;
    this.#byName = new Map();
    for (const column of this.list) {
      const same = this.#byName.get(keyOf(column.name));
      // A few are enough to know that a name is ambiguous.
      if (!same) this.#byName.set(keyOf(column.name), [column]);
      else if (same.length < 2 || !same.some(({ name }) => name === column.name)) same.push(column);
    }
    return this.#byName;
  }

  /** Undefined stands for the columns whose names the engine makes up. */
  named(name: string | undefined, isCaseSensitive: boolean): readonly QueryColumn[] {
    if (isCaseSensitive && this.list.length <= FEW) return this.list.filter((one) => one.name === name);
    const found = this.byName.get(keyOf(name)) ?? NONE;
    return isCaseSensitive && found.some((one) => one.name !== name) ? found.filter((one) => one.name === name) : found;
  }

  /** Whether a ROW among them may have a field of this name, at any depth. */
  mayHaveField(name: string): boolean {
    this.#fields ??= fieldsIn(this.list);
    return this.#fields === 'any' || this.#fields.has(name);
  }
}

function fieldsIn(columns: readonly QueryColumn[]): ReadonlySet<string> | 'any' {
  if (columns.some(({ type, isScalar }) => !type && !isScalar)) return 'any';
  const names = new Set<string>();
  // A set, since many columns may share one type.
  const rows = new Set(columns.map(({ type }) => type).filter(isRow));
  for (const { children } of rows) {
    if (children.length === 0) return 'any';
    for (const child of children) {
      names.add(child.fieldName ?? '');
      if (isRow(child)) rows.add(child);
    }
  }
  return names;
}

export function columnOf(
  name: MappedText | string | undefined,
  { type, isScalar, nulls, time }: Value = UNKNOWN_VALUE,
  origin: ColumnOrigin = GENERATED,
): QueryColumn {
  const declaration = typeof name === 'object' ? name : undefined;
  return { name: typeof name === 'object' ? name.value : name, declaration, type, isScalar, nulls, time, origin };
}

/** The columns under the names of a list, as in `t (a, b)`. */
export function renamed(columns: Columns, list: NameList | undefined): Columns {
  if (!list) return columns;
  const isAligned = !list.isPartial && columns.expanded.isComplete && columns.list.length === list.names.length;
  const named = list.names.map((name, index) => {
    const input = isAligned ? columns.list[index] : undefined;
    return columnOf(name, input, { kind: 'renamed', inputs: input ? [input] : NONE });
  });
  // After a list of the wrong length, nothing is sure.
  return new Columns(named, isAligned || (!list.isPartial && !columns.isComplete));
}

export function concatenated(parts: readonly Columns[]): Columns {
  if (parts.length === 1 && parts[0]) return parts[0];
  const list: QueryColumn[] = [];
  for (const part of parts) for (const column of part.list) list.push(column);
  return new Columns(
    list,
    parts.every(({ isComplete }) => isComplete),
  );
}

/** The table's column that this one is, under whatever name; undefined if it is computed from others. */
export function tableColumnOf(column: QueryColumn): Extract<ColumnOrigin, { kind: 'table' }> | undefined {
  for (let origin: ColumnOrigin | undefined = column.origin; origin; origin = origin.inputs[0]?.origin) {
    if (origin.kind === 'table') return origin;
    if (origin.kind !== 'item' && origin.kind !== 'renamed') break;
  }
  return undefined;
}
