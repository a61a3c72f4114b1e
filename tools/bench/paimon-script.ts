// Flink scripts of any length. Every table has its own name, columns and values, so that no cache of text can help.

/** One table in this many has a mistake, which keeps 100,000 lines under the limit on findings. */
const TABLES_PER_MISTAKE = 10;

const MISTAKES = [
  "'snapshot.time-retaind' = '2 h'",
  "'file.format' = 'parqet'",
  "'write-buffer-size' = '256 megs'",
  "'snapshot.num-retained.max' = '2'",
];

const MERGING = [
  "'changelog-producer' = 'lookup'",
  "'merge-engine' = 'partial-update'",
  "'deletion-vectors.enabled' = 'true'",
];

const OPENING = [
  "CREATE CATALOG lake WITH ('type' = 'paimon', 'warehouse' = 'file:///tmp/lake');",
  'USE CATALOG lake;',
  "SET 'execution.runtime-mode' = 'batch';",
];

export interface Script {
  readonly statements: readonly string[];
  readonly text: string;
  readonly mistakes: number;
}

function hasMistake(table: number): boolean {
  return table % TABLES_PER_MISTAKE === 0;
}

function lastOption(n: number): string {
  const mistake = MISTAKES[(n / TABLES_PER_MISTAKE) % MISTAKES.length];
  return hasMistake(n) && mistake ? mistake : `'snapshot.time-retained' = '${2 + (n % 70)} h'`;
}

function keyedTable(n: number): string[] {
  return [
    `-- Orders of shop ${n}, one row an order.
CREATE TABLE shop.orders_${n} (
  order_${n} BIGINT,
  customer_${n} BIGINT COMMENT '客户编号',
  amount DECIMAL(12, 2),
  updated_at TIMESTAMP(3),
  dt STRING,
  PRIMARY KEY (dt, order_${n}) NOT ENFORCED
) PARTITIONED BY (dt) WITH (
  'bucket' = '${1 + (n % 32)}',
  ${MERGING[Math.floor(n / 3) % MERGING.length]},
  'sequence.field' = 'updated_at',
  'target-file-size' = '${128 + (n % 128)} mb',
  ${lastOption(n)}
);`,
    `INSERT INTO shop.orders_${n} /*+ OPTIONS('sink.parallelism' = '${1 + (n % 32)}') */
SELECT order_id, customer_id, price * quantity, updated_at, dt
FROM staging.orders_${n}
WHERE dt >= '2026-01-01' AND quantity > ${n % 9};`,
    `CALL sys.expire_snapshots(
  \`table\` => 'shop.orders_${n}',
  retain_max => ${20 + (n % 50)}
);`,
  ];
}

function appendTable(n: number): string[] {
  return [
    `CREATE TABLE shop.visits_${n} (
  page_${n} STRING,
  visitor_${n} BIGINT,
  tags ARRAY<STRING>,
  dt STRING
) PARTITIONED BY (dt) WITH (
  'file.compression' = 'zstd',
  'partition.expiration-time' = '${7 + (n % 90)} d',
  'partition.timestamp-formatter' = 'yyyy-MM-dd',
  ${lastOption(n)}
);`,
    `ALTER TABLE shop.visits_${n} SET ('target-file-size' = '${256 + (n % 256)} mb');`,
    `SELECT page_${n}, COUNT(DISTINCT visitor_${n}) AS visitors
FROM shop.visits_${n} /*+ OPTIONS('scan.snapshot-id' = '${1 + n}') */
WHERE dt = '2026-03-01'
GROUP BY page_${n};`,
    `CALL sys.compact(
  \`table\` => 'shop.visits_${n}',
  partitions => 'dt=2026-03-${10 + (n % 19)}',
  order_strategy => 'zorder',
  order_by => 'page_${n},visitor_${n}'
);`,
  ];
}

/** Filled from a view that joins the two tables before it. */
function summaryTable(n: number): string[] {
  const [orders, visits] = [n - 2, n - 1];
  return [
    `CREATE TABLE shop.sales_${n} (
  page STRING,
  buyers BIGINT,
  revenue DECIMAL(20, 2),
  dt STRING,
  PRIMARY KEY (dt, page) NOT ENFORCED
) PARTITIONED BY (dt) WITH (
  'bucket' = '${1 + (n % 8)}',
  ${lastOption(n)}
);`,
    `CREATE TEMPORARY VIEW purchases_${n} AS
SELECT o.customer_${orders} AS customer, o.amount, o.dt,
  COALESCE(v.page_${visits}, 'direct') AS page
FROM shop.orders_${orders} AS o
LEFT JOIN shop.visits_${visits} AS v
  ON v.visitor_${visits} = o.customer_${orders} AND v.dt = o.dt
WHERE o.amount > ${n % 100};`,
    `INSERT OVERWRITE shop.sales_${n}
SELECT p.page, COUNT(DISTINCT p.customer),
  SUM(CASE WHEN p.amount < ${1000 + n} THEN p.amount ELSE 0 END), p.dt
FROM purchases_${n} AS p
JOIN (SELECT dt, MAX(amount) AS highest FROM shop.orders_${orders} GROUP BY dt) AS m
  ON m.dt = p.dt AND p.amount <= m.highest
GROUP BY p.dt, p.page;`,
  ];
}

/** @param firstTable Sets the tables of one file apart from those of the others. */
export function paimonScript(lines: number, firstTable = 0): Script {
  const statements = [...OPENING];
  let mistakes = 0;
  for (let n = firstTable, count = 2 * OPENING.length; count < lines; n++) {
    const place = (n - firstTable) % 3;
    const added = (place === 0 ? keyedTable : place === 1 ? appendTable : summaryTable)(n);
    statements.push(...added);
    for (const statement of added) count += statement.split('\n').length + 1;
    if (hasMistake(n)) mistakes++;
  }
  return { statements, text: textOf(statements), mistakes };
}

export function textOf(statements: readonly string[]): string {
  return `${statements.join('\n\n')}\n`;
}
