// What Paimon's own catalogs demand of the tables that they keep.
import type { OptionKey } from '../../extracted/option-keys';
import { between, since, upTo } from '../../releases';
import { is, on, set, text, unset, where } from '../conditions';
import { type Constraint, type Fault, type TableContext } from '../constraint';
import { ddl, IGNORED, MAY_FAIL, read } from '../enforcement';
import { optionConstraints } from '../option-constraint';
import type { ResolvedTable } from '../resolved';

export interface CatalogRefusal extends Fault {
  readonly key: OptionKey;
  readonly kind:
    'auto-create' | 'no-branches' | 'format-table-key' | 'no-object-location' | 'needs-metastore' | 'query-auth';
}

const refusal = optionConstraints<CatalogRefusal['kind']>({
  isForAnyType: true,
  applies: (_kind, _table, { catalog }) => !!catalog,
});

/** Undefined stands for a metastore that we cannot see. */
function metastoreIn(...names: (string | undefined)[]): (table: ResolvedTable, context: TableContext) => boolean {
  return (_, { catalog }) => names.includes(catalog?.metastore);
}

const ON_CREATE = { on: ['create'] } as const;
const isPlain = metastoreIn('filesystem', 'jdbc');
const isOverFiles = is('type', 'format-table', 'object-table').holds;
const CUSTOM_PATH = 'AbstractCatalog#validateCustomTablePath';

export const CATALOG_REFUSALS: readonly Constraint<CatalogRefusal>[] = [
  refusal(
    'query-auth',
    where(on('query-auth.enabled'), (table) => table.isStoredByPaimon),
    [
      read('AbstractCatalog#authTableQuery', { when: metastoreIn('filesystem', 'jdbc', 'hive') }),
      read('AbstractCatalog#authTableQuery', { ...MAY_FAIL, when: (_, { catalog }) => catalog?.metastore !== 'rest' }),
    ],
  ),
  refusal('auto-create', on('auto-create'), [
    ddl('AbstractCatalog#validateAutoCreateClose', { ...ON_CREATE, releases: upTo('1.0') }),
    ddl('CatalogUtils#validateAutoCreateClose', { ...ON_CREATE, releases: between('1.1', '1.1') }),
    ddl('CatalogUtils#validateCreateTable', { ...ON_CREATE, releases: since('1.2') }),
  ]),
  ...(['scan.fallback-branch', 'scan.primary-branch'] as const).map((key) =>
    refusal(
      'no-branches',
      text(key, (branch) => !['', 'main'].includes(branch.trim())),
      [ddl('SchemaValidation#validateFallbackBranch', ON_CREATE)],
    ),
  ),
  refusal(
    'format-table-key',
    where(is('type', 'format-table'), ({ hasPrimaryKey }) => hasPrimaryKey),
    [ddl('AbstractCatalog#createFormatTable', { ...ON_CREATE, ...IGNORED })],
  ),
  refusal(
    'no-object-location',
    where(is('type', 'object-table'), unset('object-location').holds),
    [ddl('AbstractCatalog#createObjectTable', ON_CREATE)],
    upTo('1.2'),
  ),
  // Where we cannot see the metastore, whoever asks for such a table most likely has the catalog for it.
  refusal('needs-metastore', is('type', 'format-table'), [
    ddl('AbstractCatalog#createFormatTable', { ...ON_CREATE, when: isPlain }),
  ]),
  refusal(
    'needs-metastore',
    is('type', 'object-table'),
    [ddl('AbstractCatalog#createTable', { ...ON_CREATE, when: isPlain })],
    since('1.3'),
  ),
  refusal(
    'needs-metastore',
    where(set('path'), (table) => !isOverFiles(table)),
    [
      // 0.9 takes the path that the table would have anyway.
      ddl('FlinkCatalog#buildPaimonSchema', {
        ...ON_CREATE,
        ...MAY_FAIL,
        engine: 'flink',
        releases: between('0.9', '0.9'),
        when: metastoreIn('filesystem', 'jdbc', undefined),
      }),
      ddl(CUSTOM_PATH, { ...ON_CREATE, engine: 'flink', releases: since('1.0'), when: isPlain }),
      ddl(CUSTOM_PATH, {
        ...ON_CREATE,
        ...MAY_FAIL,
        engine: 'flink',
        releases: since('1.0'),
        when: metastoreIn(undefined),
      }),
    ],
  ),
];
