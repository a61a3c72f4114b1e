// ALTER TABLE.
import type { AlterTable, OptionClause, QualifiedName } from '../../sql/syntax';
import type { Meaning, Table, TablePath } from '../model';
import { hasPaimonOnlyKey, optionOf } from '../option-lists';
import { querySettingsOf } from '../query/settings';
import type { Session } from '../session';
import { soleEngine, type Targets } from '../target';
import { applyChange } from './column-changes';
import { computedCount, RESOLVED_COLUMN_WEIGHT } from './columns';

/** Each change keeps a copy of the columns in memory. */
const COPIED_COLUMN_WEIGHT = 5;

export function readAlterTable(statement: AlterTable, session: Session, targets: Targets): Meaning {
  const stored = session.table(session.pathOf(statement.name.parts));
  const { change, clause, newName } = statement;
  if (clause) return changeOptions(statement, clause, stored, session, targets);
  if (change === 'rename' && newName) rename(stored, newName, session);
  else if (change === 'columns') changeColumns(statement, stored, session, targets);
  return { owner: stored.owner, subject: stored.path, original: stored };
}

/** Where RENAME TO may put a table. The engines differ on a new name in another database. */
export function renamedPaths(from: TablePath, { parts }: QualifiedName): [TablePath, ...TablePath[]] {
  const path = { ...from, name: parts.at(-1)?.value ?? '' };
  const database = parts.at(-2)?.value ?? from.database;
  return database === from.database ? [path] : [path, { ...path, database }];
}

function rename(stored: Table, newName: QualifiedName, session: Session): void {
  session.drop(stored.path);
  const [path, ...others] = renamedPaths(stored.path, newName);
  if (others.length === 0) session.store({ ...stored, path });
  else for (const one of [path, ...others]) session.drop(one);
}

function changeColumns({ changes }: AlterTable, stored: Table, session: Session, targets: Targets): void {
  const ignoresCase = soleEngine(targets) !== 'flink' && !querySettingsOf(session.settings).isCaseSensitive;
  let table = stored;
  for (const change of changes) {
    session.addTableLoad(table.options, table.declaredColumns.length * COPIED_COLUMN_WEIGHT);
    session.addLoad(computedCount(table) * RESOLVED_COLUMN_WEIGHT);
    if (session.isOverloaded) return;
    table = applyChange(table, change, ignoresCase);
  }
  session.store(table);
}

function changeOptions(
  statement: AlterTable,
  clause: OptionClause,
  stored: Table,
  session: Session,
  targets: Targets,
): Meaning {
  const place = statement.change === 'reset' ? 'reset' : 'alter';
  const options = clause.items.map((entry) => optionOf(entry, place));
  const owner = stored.owner === 'unknown' && hasPaimonOnlyKey(options) ? 'paimon' : stored.owner;
  session.addTableLoad(stored.options, stored.columns.size);
  session.addLoad(options.length);
  const changed =
    place === 'reset'
      ? stored.options.without(options.map(({ key }) => key.value)).with([], !clause.isPartial)
      : stored.options.with(options, !clause.isPartial);
  // Whether such an ALTER changes the keys depends on the release, and on whether the table is still empty.
  const names = (key: string): boolean => options.some((option) => option.key.value === key);
  const table = {
    ...stored,
    owner,
    options: changed,
    primaryKey: names('primary-key') ? undefined : stored.primaryKey,
    partitionKeys: names('partition') ? undefined : stored.partitionKeys,
  };
  session.store(table);
  return {
    owner,
    subject: stored.path,
    optionLists: [{ place, owner, options, syntax: clause, table, targets }],
    tableStates: [{ cause: 'alter', table, stored, nameSpan: statement.name, targets }],
  };
}
