import * as l10n from '@vscode/l10n';
import { since, type Release } from '../../paimon/releases';
import type { Table } from '../../script/model';
import type { Rule } from '../rule';
import { isAlteredNext } from '../tables/table-check';
import { anyOf } from '../watched-keys';
import { placeOf, isExecuted } from './access';

export const consumerWithoutExpiry: Rule = {
  id: 'consumer-without-expiry',
  level: 'error',
  summary: 'A Flink read has a `consumer-id`, but the table has no `consumer.expiration-time`.',
  details: `A consumer holds back every snapshot that it has not read, so from 0.9 Flink refuses to read with one that never
expires, in batch mode too. Store the expiration time in the table, because it is the writer that drops old consumers.`,
  examples: [
    {
      engine: 'flink',
      releases: since('0.9'),
      wrong: `CREATE TABLE visits (url STRING);
SELECT * FROM visits /*+ OPTIONS('consumer-id' = 'report') */;`,
      right: `CREATE TABLE visits (url STRING) WITH ('consumer.expiration-time' = '3 d');
SELECT * FROM visits /*+ OPTIONS('consumer-id' = 'report') */;`,
    },
  ],
  watches: anyOf('consumer-id'),
  onTable(state, context) {
    const { cause, table } = state;
    const consumer = table.options.written('consumer-id');
    if (!consumer || consumer.place === 'hint' || (cause !== 'create' && cause !== 'alter')) return;
    if (isAlteredNext(state, context)) return;
    // A hint may still bring the expiration time.
    context.report({
      at: consumer,
      engine: 'flink',
      releases: failingReleases(table),
      level: 'warning',
      message: message(),
    });
  },
  onAccess(access, context) {
    const consumer = access.table.options.written('consumer-id');
    if (!consumer || access.reference.role !== 'read' || access.systemTable || !isExecuted(context.step)) return;
    const releases = failingReleases(access.table);
    context.report({ at: placeOf(consumer, access), engine: 'flink', releases, message: message() });
  },
};

function failingReleases({ options }: Table): Release[] {
  return since('0.9').filter(
    (release) => options.in(release).isSet('consumer-id') && options.in(release).isUnset('consumer.expiration-time'),
  );
}

function message(): string {
  return l10n.t(
    "Flink refuses to read with a 'consumer-id' while the table has no 'consumer.expiration-time'. Set that on the table.",
  );
}
