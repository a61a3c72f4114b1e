// From a script's table, which knows where each part is written, to Paimon's model of it, which does not.
import type { Release } from '../paimon/releases';
import type { Occasion, TableContext } from '../paimon/table/constraint';
import { withOneKeyPerSetting } from '../paimon/table/named-columns';
import { ResolvedTable } from '../paimon/table/resolved';
import type { TableSchema } from '../paimon/table/schema';
import type { TableInReleases } from '../paimon/table/validate';
import type { MappedText } from '../sql/mapped-text';
import type { Catalog, OptionPlace, Table, TableState } from './model';
import { catalogValue } from './option-lists';

/** It depends on the release, since only some releases hand a session's options to the table. */
export function schemaOf(table: Table, release: Release): TableSchema {
  return {
    columns: table.columns,
    hasAllColumns: table.hasAllColumns,
    primaryKey: table.primaryKey?.map(({ value }) => value),
    partitionKeys: table.partitionKeys?.map(({ value }) => value),
    options: table.options.valuesIn(release),
    hasAllOptions: table.options.isComplete,
  };
}

export function resolveTable(table: Table, release: Release): ResolvedTable {
  return new ResolvedTable(schemaOf(table, release), release);
}

/** The table as a statement leaves it or sees it, ready for Paimon's constraints. */
export function resolveState(state: TableState, releases: readonly Release[]): TableInReleases {
  const { table } = state;
  const isSameInAll = table.options.all.every((option) => !option.releases);
  let schema: TableSchema | undefined;
  return {
    tables: releases.map((release) => {
      if (!schema || !isSameInAll) schema = schemaOf(table, release);
      return new ResolvedTable(schema, release);
    }),
    keys: withOneKeyPerSetting(table.options.all.map(({ key }) => key.value)),
    context: contextOf(state),
  };
}

const ORIGINS: Readonly<Record<OptionPlace, Occasion | 'catalog'>> = {
  create: 'create',
  alter: 'alter',
  reset: 'alter',
  hint: 'job',
  session: 'job',
  call: 'job',
  catalog: 'catalog',
};

function contextOf({ cause, table }: TableState): TableContext {
  const { definition, options } = table;
  const created = cause === 'create' ? definition : undefined;
  return {
    occasion: cause === 'create' || cause === 'alter' ? cause : 'job',
    originOf(key) {
      const option = options.written(key);
      return option && ORIGINS[option.place];
    },
    catalog: isKeptByPaimon(table) ? { metastore: metastoreOf(table.catalog) } : undefined,
    clauses: created
      ? {
          columns: created.columns.map(({ name }) => knownValue(name)),
          'primary-key': created.primaryKeys[0]?.columns.map(knownValue),
          partition: created.partitioning?.columns.map(({ name }) => knownValue(name)),
        }
      : cause === 'create'
        ? keysAsClauses(table)
        : undefined,
    isTemporary: definition?.isTemporary,
  };
}

/** For a table that a job creates, with no DDL. */
function keysAsClauses({ primaryKey, partitionKeys }: Table): TableContext['clauses'] {
  return { columns: [], 'primary-key': primaryKey?.map(knownValue), partition: partitionKeys?.map(knownValue) };
}

function knownValue({ value, isUnknown }: MappedText): string | undefined {
  return isUnknown ? undefined : value;
}

/** With no connector named, a Paimon table can only be in Paimon's own catalog. */
function isKeptByPaimon({ definition, catalog, options }: Table): boolean {
  if (!definition || definition.isTemporary) return false;
  return (
    catalog.kind === 'paimon' || (catalog.kind === 'unknown' && options.isComplete && !options.written('connector'))
  );
}

/** Undefined if we cannot see the catalog's options. */
export function metastoreOf(catalog: Pick<Catalog, 'options'>): string | undefined {
  if (catalog.options.some(({ key, value }) => key.isUnknown || (key.value === 'metastore' && value?.isUnknown)))
    return undefined;
  return (
    catalogValue(catalog, 'metastore') ?? (catalogValue(catalog, 'warehouse') === undefined ? undefined : 'filesystem')
  );
}
