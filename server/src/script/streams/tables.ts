// The stream that a table gives.
import { RELEASES } from '../../paimon/releases';
import {
  changesOfConnector,
  changesOfTable,
  type ConnectorOptions,
  type SourceChanges,
} from '../../paimon/streams/sources';
import type { Access, Table } from '../model';
import { tableColumnOf, type Columns } from '../query/columns';
import { resolveTable } from '../table-schema';
import type { Changelog, Field, Stream } from './model';
import { INSERT_ONLY } from './model';
import { coreOf } from './row';

export function connectorOptions({ options }: Table): ConnectorOptions {
  return (key) => {
    const value = options.written(key)?.value;
    return value?.isUnknown ? undefined : value?.value.trim().toLowerCase();
  };
}

/** What holds in every release, so that a view is planned once for all targets. */
function changesOf({ table, systemTable }: Access): SourceChanges {
  if (table.owner !== 'paimon') return changesOfConnector(connectorOptions(table));
  if (systemTable) return /^(?:audit_log|binlog)$/i.test(systemTable.value) ? 'insert-only' : undefined;
  const all = RELEASES.map((release) => changesOfTable(resolveTable(table, release)));
  return all.includes(undefined) ? undefined : all.at(-1);
}

function changelogOfTable(access: Access): Changelog {
  const changes = changesOf(access);
  if (typeof changes !== 'object') return changes && INSERT_ONLY;
  return { mode: 'updating', cause: { kind: 'source', table: access.table.path.name }, ...changes };
}

export function streamOfTable(access: Access, { list }: Columns): Stream {
  const key = access.systemTable ? undefined : access.table.primaryKey;
  const keyFields = new Map(key?.map(({ value }): [string | undefined, Field] => [value, { isKeyed: true }]));
  const fields = list.map((column): Field => {
    const declared = tableColumnOf(column)?.column;
    const core = declared?.computed && coreOf(declared.computed);
    const name = core?.kind === 'name' ? core.parts[0] : declared?.name;
    const field = keyFields.get(name?.value) ?? { isConstant: core?.kind === 'literal' };
    if (column.time !== 'none') field.isFromTime = true;
    return field;
  });
  return {
    changelog: changelogOfTable(access),
    fields,
    keys: key && (key.length > 0 ? [[...keyFields.values()]] : []),
  };
}
