import * as l10n from '@vscode/l10n';
import { KEY_DEFINITIONS } from '../../paimon/table/constraints/keys';
import { reporting, type ConstraintRule } from './constraint-rule';

export const keyDefinedTwice: ConstraintRule = {
  id: 'key-defined-twice',
  level: 'error',
  summary: 'The primary key or the partitions are given twice: in two clauses, or in a clause and as an option.',
  details: `The options \`primary-key\` and \`partition\` are for statements that cannot declare the keys, such as
\`CREATE TABLE … AS SELECT\`. Paimon refuses them together with the clauses, even if both say the same.`,
  examples: [
    {
      engine: 'flink',
      wrong: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('primary-key' = 'id');`,
      right: `CREATE TABLE users (id INT, city STRING, PRIMARY KEY (id) NOT ENFORCED);`,
    },
  ],
  onStatement({ statement }, context) {
    const at = statement.kind === 'create-table' ? statement.primaryKeys[1] : undefined;
    if (!at) return;
    const message = l10n.t('Flink refuses a second PRIMARY KEY. List all the columns of the key in one clause.');
    context.report({ at, engine: 'flink', message });
  },
  ...reporting(KEY_DEFINITIONS, {
    message: ({ fault: { key } }) =>
      l10n.t(
        "Paimon refuses '{0}' on a table that has a {1} clause. Keep one of the two.",
        key,
        key === 'partition' ? 'PARTITIONED BY' : 'PRIMARY KEY',
      ),
    fixes: ({ key }, check) => [check.removal(key)],
  }),
};
