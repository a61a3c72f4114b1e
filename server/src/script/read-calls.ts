import type { Engine } from '../paimon/engines';
import { isProcedureName } from '../paimon/procedures';
import type { MappedText } from '../sql/mapped-text';
import { readPairs } from '../sql/option-clauses';
import type { Argument, CallStatement } from '../sql/syntax';
import type { Call, CallBinding, Catalog, Meaning, OptionList, Owner, Table, TableState } from './model';
import { optionOf } from './option-lists';
import type { Session } from './session';
import { bindArguments, overloadFor, signaturesOf } from './signatures';
import type { Target, Targets } from './target';

const OPTIONS_PARAMETERS = ['options', 'table_options'];
/** Their `options` are no table's. */
const WITH_OTHER_OPTIONS = new Set(['create_function', 'create_global_index', 'vector_search', 'full_text_search']);
/** Their `table` is not yet Paimon's, or is not named as `database.table`. */
const WITH_OTHER_TABLE = /^(?:migrate_|clone$|copy_files$|repair$|.*_privilege_)/;

/** Each stays in memory with its own map of the arguments. */
const BINDING_WEIGHT = 2;

/** The string given for a parameter, unless it is absent or blank, which Paimon takes to be the same. */
export function stringArgument(
  { arguments: bound }: Pick<CallBinding, 'arguments'>,
  parameter: string,
): MappedText | undefined {
  const value = bound.get(parameter)?.value;
  return value?.kind === 'string' && value.text.value.trim() !== '' ? value.text : undefined;
}

/** The string that names the Paimon table which a call works on, even if it is blank. */
export function tableArgument(procedure: string, bound: ReadonlyMap<string, Argument>): MappedText | undefined {
  if (WITH_OTHER_TABLE.test(procedure)) return undefined;
  const value = (bound.get(procedure === 'merge_into' ? 'target_table' : 'table') ?? bound.get('tableId'))?.value;
  return value?.kind === 'string' ? value.text : undefined;
}

export function readCall(syntax: CallStatement, session: Session, targets: Targets): Meaning {
  const { parts } = syntax.name;
  const name = parts.at(-1);
  if (!name) return { owner: 'unknown' };
  const catalogName = parts.at(-3)?.value;
  const catalog = catalogName === undefined ? session.catalog : session.catalogNamed(catalogName);
  const procedure = name.value.toLowerCase();
  const owner = ownerOf(parts.at(-2)?.value.toLowerCase(), procedure, catalog, session);
  if (owner === 'foreign') return { owner };

  const given = syntax.arguments?.items ?? [];
  const form = formOf(given);
  const bindings: CallBinding[] = [];
  const readable = new Set<Target>();
  const tables = new CallTables(procedure, catalog, session);
  const call: Call & { targets: Targets } = { syntax, name, procedure, form, arguments: given, bindings, targets };

  for (const { dialect, variant, targets: sharing } of signaturesOf(procedure, targets)) {
    const parameters = form === 'positional' || variant.named ? overloadFor(variant, given) : undefined;
    if (!parameters) continue;
    const engine = dialect === 'spark' ? 'spark' : 'flink';
    const bound = bindArguments(parameters, given, engine === 'spark');
    bindings.push({
      call,
      engine,
      dialect,
      targets: sharing,
      variant,
      parameters,
      arguments: bound,
      ...tables.read(bound, engine, sharing),
    });
    for (const target of sharing) readable.add(target);
  }
  session.addLoad(bindings.length * BINDING_WEIGHT);
  call.targets = targets.filter((target) => readable.has(target));
  return { owner, call, optionLists: tables.optionLists, tableStates: tables.tableStates };
}

/** Among named arguments, a placeholder stands for more of them. */
function formOf(given: readonly Argument[]): Call['form'] {
  if (!given.some(({ name }) => name)) return 'positional';
  return given.every(({ name, value }) => name ?? value?.kind === 'placeholder') ? 'named' : 'mixed';
}

function ownerOf(namespace: string | undefined, procedure: string, catalog: Catalog, session: Session): Owner {
  if (catalog.kind === 'foreign') return 'foreign';
  const isKnown = isProcedureName(procedure);
  if (namespace === undefined) return isKnown && session.ownerIn(catalog) === 'paimon' ? 'paimon' : 'foreign';
  if (namespace !== 'sys') return isKnown && catalog.kind === 'paimon' ? 'paimon' : 'foreign';
  return isKnown || catalog.kind === 'generic' ? 'paimon' : session.ownerIn(catalog);
}

type CallTable = Pick<CallBinding, 'table' | 'options'>;

/** Computes a call's table and options once for all the bindings that agree on them. */
class CallTables {
  readonly optionLists: OptionList[] = [];
  readonly tableStates: TableState[] = [];
  private readonly known = new Map<string, CallTable & { targets: Target[] }>();

  constructor(
    private readonly procedure: string,
    private readonly catalog: Catalog,
    private readonly session: Session,
  ) {}

  read(bound: ReadonlyMap<string, Argument>, engine: Engine, sharing: Targets): CallTable {
    const name = tableArgument(this.procedure, bound);
    const pairs = WITH_OTHER_OPTIONS.has(this.procedure)
      ? undefined
      : OPTIONS_PARAMETERS.map((parameter) => bound.get(parameter)?.value).find((value) => value?.kind === 'string')
          ?.text;
    const hidesOptions = !pairs && OPTIONS_PARAMETERS.some((parameter) => bound.has(parameter));

    const key = `${engine} ${name?.start ?? ''} ${pairs?.start ?? ''}`;
    const found =
      this.known.get(key) ?? this.build(name, pairs, hidesOptions, engine, this.reachesNoTable(bound, engine));
    this.known.set(key, found);
    found.targets.push(...sharing);
    return { table: found.table, options: found.options };
  }

  private build(
    name: MappedText | undefined,
    pairs: MappedText | undefined,
    hidesOptions: boolean,
    engine: Engine,
    isUnapplied: boolean,
  ): CallTable & { targets: Target[] } {
    const targets: Target[] = [];
    const syntax = pairs && readPairs(pairs);
    const options = syntax?.items.map((entry) => optionOf(entry, 'call')) ?? [];
    this.session.addLoad(options.length);
    const stored = name && this.findTable(name, engine);
    const table: Table | undefined = stored && {
      ...stored,
      owner: stored.isResolved ? stored.owner : 'paimon',
      options: this.session.optionsWith(stored, options, !syntax?.isPartial && !hidesOptions),
    };
    const list: OptionList | undefined = syntax && {
      place: 'call',
      owner: 'paimon',
      options,
      syntax,
      string: pairs,
      isUnapplied,
      table,
      targets,
    };
    if (list) this.optionLists.push(list);
    if (table && name && options.length > 0)
      this.tableStates.push({ cause: 'call', table, stored, nameSpan: name.outer, targets });
    return { table, options: list, targets };
  }

  /** Spark parses the options once for each table, and to it an empty pattern matches none. */
  private reachesNoTable(bound: ReadonlyMap<string, Argument>, engine: Engine): boolean {
    if (engine !== 'spark' || this.procedure !== 'compact_database') return false;
    return ['including_databases', 'including_tables'].some((name) => bound.get(name)?.value?.text.value === '');
  }

  private findTable(name: MappedText, engine: Engine): Table {
    const parts = (engine === 'spark' ? name.value.replaceAll('`', '') : name.value).split('.');
    return this.session.table(this.session.pathOf(parts, this.catalog.name));
  }
}
