// Inputs that no one would write, each made of one bit repeated. `#` in the bit stands for a running number, and `¤` for that number in signs.

const LAKE = "CREATE CATALOG lake WITH ('type' = 'paimon', 'warehouse' = '/w');\nUSE CATALOG lake;\n";
const TABLE = 'CREATE TABLE t (id INT, dt STRING, v INT, PRIMARY KEY (id, dt) NOT ENFORCED) PARTITIONED BY (dt)';
const JAR = 'flink run paimon-flink-action-1.3.1.jar compact --warehouse /w --database db --table t';
const AGGREGATION = "PRIMARY KEY (id) NOT ENFORCED) WITH ('merge-engine' = 'aggregation'";

const inSigns = (number) => number.toString(2).replaceAll('0', '+ ').replaceAll('1', '- ');

function repeated(bit, count) {
  if (!/[#¤]/.test(bit)) return bit.repeat(count);
  return Array.from({ length: count }, (_, index) =>
    bit.replaceAll('#', index).replace('¤', () => inSigns(index)),
  ).join('');
}

/** Each `§` of a template takes the next bit, or the last one again. */
function inputs(language, prefix, rows) {
  return rows.flatMap(([template, ...choices]) =>
    choices.map((choice) => {
      const bits = [choice].flat();

      const [first, ...rest] = template.split('§');
      const bitAt = (index) => bits[index] ?? bits.at(-1);
      return {
        name: `${language}: ${JSON.stringify(template.replace(TABLE, 'TABLE').replace(JAR, 'JAR'))} ${JSON.stringify(bits).slice(0, 150)}`,
        language,
        /** About how many characters one more repetition adds. */
        unit: rest.reduce((length, _, index) => length + bitAt(index).replaceAll('#', '999999').length, 0),
        text: (count) => prefix + first + rest.map((after, index) => repeated(bitAt(index), count) + after).join(''),
      };
    }),
  );
}

const OPENERS = [
  '(',
  "'",
  '/*',
  '/*+ OPTIONS(',
  '${',
  '{{',
  '{#',
  '<#if ',
  '#if(',
  '{% if a %}',
  '<',
  '‘',
  ' ',
  '1',
  'a.',
  ',',
];

const SQL = inputs('sql', `-- paimon-sql:\n${LAKE}`, [
  ['§', ...OPENERS, ';', 'a;', '\n', '--\n', '"\\"\n', '`', '\u00a0 ', '；', '😀', 'SELECT 1; ', 'USE d#;'],

  [
    'CREATE TABLE t (§',
    ...OPENERS,
    'c# INT, ',
    'c INT, ',
    'c# INT ',
    'c# INT，',
    'PRIMARY KEY (',
    'c# INT PRIMARY KEY, ',
  ],
  ['§', `CREATE TABLE t (a INT) WITH (${'a,'.repeat(99)});`, `SELECT * FROM ${'t,'.repeat(99)}t;`],
  ['CREATE TABLE t (a §);', 'ARRAY<', 'ROW(a ', 'MAP<INT,', 'INT ARRAY '],
  [
    '§',
    '{% if a %}USE d#;{% endif %}',
    "{% if a %}SET 'k#' = 'v';",
    "SET 'k#' = 'v';{% if a %}RESET;{% endif %}",
    '-- {{\n',
    "'{{' ",
  ],
  [
    `${TABLE}; INSERT INTO t SELECT §id FROM t;`,
    ...[
      '(',
      'f(',
      '(SELECT ',
      'CASE WHEN ',
      'CAST(',
      'ARRAY[',
      'NOT ',
      '- ',
      'x -> ',
      'INTERVAL (',
      'f(TABLE (',
      'f() OVER (ORDER BY ',
    ],
    ...[
      'v + ',
      'v - 1 + ',
      'v = # OR ',
      'v || ',
      'v[1].',
      'v, ',
      'c#, ',
      'day, ',
      'v v v, ',
      ', ',
      '${a} ',
      '"a", ',
      'v IS NULL = ',
    ],
  ],
  [`${TABLE}; SELECT §id§ FROM t;`, ['(', ' !)'], ['f(', ', v + v)'], ['(SELECT ', ' FROM t ?)']],
  [
    `${TABLE}; SELECT id FROM §t;`,
    ...[
      '(',
      '(SELECT * FROM ',
      't a#, ',
      't a# JOIN ',
      't UNION SELECT id FROM ',
      't UNION SELECT 1 EXCEPT SELECT id FROM ',
    ],
    ...['t PIVOT (a) JOIN ', 't GROUP BY ROLLUP (', 't\nINSERT INTO t SELECT * FROM '],
  ],
  [
    `${TABLE}; WITH §z AS (TABLE t) TABLE z;`,
    'a# AS (SELECT * FROM t), ',
    'a AS (WITH ',
    'a AS (SELECT * FROM a, a), ',
  ],
  [
    `${TABLE}; §`,
    'INSERT INTO t VALUES (1, 2, 3)\n',
    `INSERT INTO t VALUES ${"(1, 'a', 2), ".repeat(99)}(1, 'a', 2);`,
    `SELECT ${'v, '.repeat(99)}v FROM t;`,
  ],
  [`${TABLE}; INSERT INTO t VALUES §(1, 'a', 2);`, "(#, 'a', 2), "],
  [`${TABLE}; ALTER TABLE t ADD (§z INT);`, 'c# INT, ', 'c# AS v + 1, ', 'a.'],
  ['CREATE TABLE §t (a INT);', 'a.', 'a'],
  ['CREATE TABLE t (§id INT, PRIMARY KEY (§id) NOT ENFORCED);', ['c# INT, ', 'c#, '], ['c# INT, ', 'C#, ']],
  [
    'CREATE TABLE t (§id INT) PARTITIONED BY (§id);',
    ['c# INT, ', 'c#, '],
    ['column# INT, ', 'colunm#, '],
    ['c# INT, ', 'd# INT, '],
  ],
  [
    `CREATE TABLE t (§id INT, ${AGGREGATION}§);`,
    ['c# INT, ', ", 'fields.c#.aggregate-function' = 'sum'"],
    ['c# DATE, ', ", 'fields.c#.aggregate-function' = 'sum'"],
    ['c# INT, ', ", 'fields.d#.aggregate-function' = 'sum'"],
    ['c# INT, ', ", 'fields.c#.sequence-group' = 'c0'"],
  ],
  [
    "CREATE TABLE t (§id INT) WITH ('bucket' = '1', 'bucket-key' = '§id');",
    ['c# INT, ', 'c#,'],
    ['c# INT, ', 'c#, '],
    ['c# INT, ', 'id,'],
  ],
  [
    `${TABLE} WITH (§`,
    ...OPENERS,
    "'k#' = 'v', ",
    "\n  'snapshot.time-retaned#' = '1 h',",
    "'bucket' = '1', ",
    '‘k#’ = ‘v’, ',
    "'k#' = 'v' ",
    'k# = v, ',
    '"k#" = "v", ',
    "'s3.secret-key' = 'v', ",
  ],
  [`${TABLE} §;`, "WITH ('bucket' = '1') ", "TBLPROPERTIES ('k#' = '1') "],
  [`${TABLE} WITH ('§' = '1');`, 'k', 'a.', "''", ' ', 'fields.', '${', '<a', '@a', '%(a', '$A'],
  ...[
    'bucket',
    'snapshot.time-retained',
    'write-buffer-size',
    'file.format.per.level',
    'partition.timestamp-formatter',
    'partition.timestamp-pattern',
    'parquet.block.size',
    'file-index.bloom-filter.columns',
    'file-index.bloom-filter.v.fpp',
    'partition.mark-done-action',
    'merge-engine',
  ].map((key) => [
    `${TABLE} WITH ('partition.expiration-time' = '1 d', '${key}' = '§x');`,
    '0',
    ' ',
    'a,',
    '#:"',
    '$dt',
  ]),
  [
    `${TABLE};\n§`,
    "ALTER TABLE t SET ('k#' = 'v');\n",
    "ALTER TABLE t SET ('orc.k#' = 'v');\n",
    "ALTER TABLE t SET ('bucket' = '#');\n",
    "ALTER TABLE t RESET ('k#');",
    'ALTER TABLE t ADD c# INT;\n',
    'ALTER TABLE t ADD c# AS v + 1;\n',
    'CREATE TABLE u# (c# INT) LIKE t;\n',
    "SELECT * FROM t /*+ OPTIONS('scan.snapshot-id' = '#') */;\n",
    'INSERT INTO t SELECT * FROM s;\n',
    "SET 'k#' = 'v';\n",
    "SET 'scan.snapshot-id' = '#';SELECT * FROM t;\n",
    "SET 'fields.c#.distinct' = 'true';SELECT * FROM t;\n",
    "SET 'paimon.a.b.t#.bucket' = '1';\n",
    'SET spark.sql.catalog.c.k#=v;\n',
    "CALL sys.compact(`table` => 'default.t');\n",
    "CALL sys.compact('default.t', '', 'order', 'v'); ",
    'DELETE FROM t; ',
    'CREATE TABLE t# (a INT);\n',
    'SELECT * FROM t$file#;',
  ],
  [
    `${TABLE};\nSELECT * FROM §`,
    ...OPENERS,
    't, ',
    "t /*+ OPTIONS('k#' = 'v') */, ",
    "t /*+ OPTIONS('bucket' = '1') */ ",
    '(SELECT * FROM ',
  ],
  [`${TABLE};\nSELECT * FROM t /*+ OPTIONS(§) */;`, '(', 'a,', "'k#' = 'v', ", "'bucket' = '1', "],
  [
    `${TABLE};\nBEGIN STATEMENT SET;\n§END;`,
    'INSERT INTO t SELECT * FROM s;\n',
    'INSERT OVERWRITE t SELECT * FROM s;\n',
  ],
  [
    `CREATE TABLE t (§id INT, ${AGGREGATION}§);\n§`,
    [
      'c# INT, ',
      ", 'fields.c#.aggregate-function' = 'sum'",
      "SELECT * FROM t /*+ OPTIONS('scan.snapshot-id' = '1') */;\n",
    ],
  ],
  [
    "CREATE CATALOG c WITH ('type' = 'paimon', 'warehouse' = '/w'§);\nUSE CATALOG c;\n§",
    [", 'table-default.orc.k#' = 'v'", 'CREATE TABLE t# (a INT);\n'],
    [", 's3.k#' = 'v'", 'USE CATALOG c;\n'],
  ],
  [`${TABLE};\nCALL sys.compact(§`, ...OPENERS, 'a# => 1, ', "`table` => 'a', ", "'a', ", "table => 'a' "],
  ...['`table`', 'partitions', 'options', '`where`', 'order_by', 'partition_idle_time'].map((name) => [
    `${TABLE};\nCALL sys.compact(${name} => '§', \`table\` => 'default.t', order_strategy => 'order');`,
    ...['(', 'a,', 'k#=v,', 'dt=#;', "''", 'c# = 1 AND '],
  ]),
  [`${TABLE};\n§`, "CALL sys.compact(`table` => 'default.t', `where` => 'f(f(f(c# + + CASE WHEN (v) THEN ) ) )');\n"],
  [`${TABLE};\n§`, "CALL sys.compact(`table` => 'default.t', `where` => 'CAST(CAST(CAST(v AS ¤)))');\n"],
  ["CALL sys.compact_database(including_tables => '§');", '(', '(a*)*', 'a|', '['],
  [
    '§',
    '-- paimon-sql-ignore unknown-option\n',
    '-- paimon-sql-ignore r#\nSELECT 1;\n',
    'SELECT 1; -- paimon-sql-ignore unknown-option\n',
  ],
  ['-- paimon-sql-ignore §\nSELECT 1;', 'a-#, ', 'unknown-option ', ' ', 'a'],
  [`-- paimon-sql-ignore-file unknown-option\n${TABLE} WITH (§);`, "'k#' = 'v', "],
  ['§', "-- a\nCREATE TABLE t# (a INT) WITH ('write-only' = 'true', 'lookup-wait' = 'false');\n"],
]);

const MODELINE = inputs('sql', '', [
  ['-- paimon-sql: engine=spark\n§', "\\'\n", '\\"\n'],
  ['-- paimon-sql: §\nSELECT 1;', 'a# ', 'paimon=1.3 ', 'a=', ' ', 'a'],
]);

const SHELL = inputs('shellscript', '', [
  [
    `${JAR} §`,
    '(',
    '$(',
    '"$(',
    '${',
    '`',
    "'",
    '<<a ',
    '\\\n',
    'a',
    'a ',
    '--k# v ',
    '--table t ',
    '--partition dt=# ',
    '--table_conf k#=v ',
    '--table_conf orc.k#=v ',
    '--table-conf bucket=1 --table_conf bucket=1 ',
  ],
  [`${JAR} --table_conf §`, 'bucket=1,', '"a"', '$a'],
  [`§${JAR}`, 'a=$a$a;', 'a;', '# a\n', 'x=1 ', 'compact ', '$(a) '],
  ['§', `${JAR}\n`, `${JAR} --k v; `, `$(${JAR} `, 'flink run paimon-flink-action-1.#.jar compact\n'],
]);

const MARKDOWN = inputs('markdown', '# Paimon\n', [
  ['§', '```sql\n', '```sql\nSELECT 1;\n```\n', "```sql\nCREATE TABLE t# (a INT) WITH ('write-only' = 'ture');\n```\n"],
  ['```sql\n§', '\n', 'a\n', '... ', '*', '[a => ', '`', ' ', '('],
  ['§```sql\n', '`', '> ', ' ', '# a\n', '~'],
]);

const CODE = ['java', 'scala', 'python'].flatMap((language) =>
  inputs(language, 'paimon\n', [
    ['§', '(', '"', '"""', '/*', 'a.', 'f"{', 's"${', "'", 'create ', 'from a', 'sql("SELECT 1");\n', 'useCatalog('],
    [
      'sql("CREATE TABLE t (a INT) WITH (§");',
      '" + "',
      '" + a + "',
      '\\n',
      '%s',
      '{',
      "'k#' = 'v', ",
      '‘k#’ = \'v\', " + a + "',
    ],
    ['sql("""CREATE TABLE t (a INT) WITH (§""");', '\n', ' ', '\n ', "\n'write-only' = 'ture',"],
  ]),
);

const FEED = "CREATE TEMPORARY TABLE f (id INT, pt AS PROCTIME()) WITH ('connector' = 'datagen');";

const JOBS = inputs('sql', `-- paimon-sql: paimon=1.3 engine=flink\n${LAKE}${TABLE};\n${FEED}\n`, [
  [
    'CREATE TEMPORARY VIEW w AS SELECT * FROM f;\n§INSERT INTO t SELECT id, id, id FROM w;',
    'ALTER VIEW w AS SELECT * FROM w;\n',
    'ALTER VIEW w AS SELECT id, COUNT(*) OVER (ORDER BY pt) AS n, pt FROM w;\n',
    'ALTER VIEW w AS SELECT a.* FROM w a JOIN w b ON a.id = b.id;\n',
    'CREATE TEMPORARY VIEW w# AS SELECT c# FROM f;\nSELECT * FROM w#, t;\n',
  ],
  ['WITH §z AS (TABLE t) SELECT * FROM §t;', ['with_table_# AS (TABLE t), ', 'elsewhere_#, ']],
  ['§', 'SELECT function_of_mine_#(id) FROM t;\n', 'SELECT id FROM t WHERE id id # id;\n', 'SELECT id t;\n'],
  ['SELECT §id FROM t GROUP BY §id;', ['TUMBLE_START(v), ', 'f(v + #), '], ["'a' 'b', ", 'v, ']],
  ['CREATE TABLE u (§z INT);', 'c# DECIMAL(1 2), ', 'c#, ', 'c# DECIMAL(', 'c# ROW(a ARRAY<INT), '],
]);

const PIPELINES = inputs('yaml', 'source:\n  type: mysql\n  tables: db.\\.*\nsink:\n  type: paimon\n', [
  ['  table.properties.bucket: §', '[', '{', '- ', '"', '&a ', '{{', '1_'],
  ['§', '  table.properties.k#: v\n', '  k#: v\n', '  table.properties.bucket: 1\n', '---\n'],
  ['route:\n§', '  - source-table: db.a#\n    sink-table: ods.b#\n'],
  ['transform:\n§', '  - source-table: db.a#\n    primary-keys: id\n    table-options: k#=v\n'],
]);

export const HOSTILE_INPUTS = [...SQL, ...JOBS, ...PIPELINES, ...MODELINE, ...SHELL, ...MARKDOWN, ...CODE];
