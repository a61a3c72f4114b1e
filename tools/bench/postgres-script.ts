// The same kinds of statement in squawk's dialect, with a mistake as often.
import { textOf } from './paimon-script';

function report(n: number): string[] {
  return [
    `CREATE VIEW purchases_${n} AS
SELECT o.customer_${n} AS customer, o.amount, o.dt,
  COALESCE(v.page, 'direct') AS page
FROM shop.orders_${n} AS o
LEFT JOIN shop.visits_${n} AS v
  ON v.visitor = o.customer_${n} AND v.dt = o.dt
WHERE o.amount > ${n % 100};`,
    `INSERT INTO shop.sales_${n}
SELECT p.page, COUNT(DISTINCT p.customer),
  SUM(CASE WHEN p.amount < ${1000 + n} THEN p.amount ELSE 0 END), p.dt
FROM purchases_${n} AS p
JOIN (SELECT dt, MAX(amount) AS highest FROM shop.orders_${n} GROUP BY dt) AS m
  ON m.dt = p.dt AND p.amount <= m.highest
GROUP BY p.dt, p.page;`,
  ];
}

function table(n: number): string[] {
  return [
    `-- Orders of shop ${n}, one row an order.
CREATE TABLE IF NOT EXISTS shop.orders_${n} (
  order_${n} BIGINT,
  customer_${n} ${n % 10 === 0 ? 'INT' : 'BIGINT'},
  amount DECIMAL(12, 2),
  updated_at TIMESTAMPTZ,
  dt TEXT,
  PRIMARY KEY (dt, order_${n})
) WITH (
  fillfactor = ${50 + (n % 50)},
  autovacuum_enabled = true,
  autovacuum_vacuum_threshold = ${128 + (n % 128)},
  autovacuum_analyze_threshold = ${2 + (n % 70)},
  parallel_workers = ${1 + (n % 32)}
);`,
    `INSERT INTO shop.orders_${n} /*+ Parallel(orders_${n} ${1 + (n % 32)} hard) */
SELECT order_id, customer_id, price * quantity, updated_at, dt
FROM staging.orders_${n}
WHERE dt >= '2026-01-01' AND quantity > ${n % 9};`,
    ...(n % 3 === 2 ? report(n) : []),
    `CALL sys.expire_snapshots(
  table_name => 'shop.orders_${n}',
  retain_max => ${20 + (n % 50)}
);`,
  ];
}

export function postgresScript(lines: number): string {
  const statements = ["SET lock_timeout = '1s';", "SET statement_timeout = '5s';"];
  for (let n = 0, count = 2 * statements.length; count < lines; n++) {
    for (const statement of table(n)) {
      statements.push(statement);
      count += statement.split('\n').length + 1;
    }
  }
  return textOf(statements);
}
