import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { acceptingDefaults, closeEditors, eventually, execute, workspaceUri } from './editor';
import { whileServerIsBusy } from './servers';
import { endsWith, hints, KEYBOARD, startTyping, suggests, type, typeAtOnce, widgets, widgetsNow } from './typist';

const FLINK = '-- paimon-sql: paimon=1.3 engine=flink\n';
const SPARK = '-- paimon-sql: paimon=1.3 engine=spark\n';
const ORDERS = 'CREATE TABLE db.orders (id INT, id_card INT, dt STRING) PARTITIONED BY (dt);\n';
const KEYED = 'CREATE TABLE t (id INT, PRIMARY KEY (id) NOT ENFORCED) WITH (';

(KEYBOARD ? describe : describe.skip)('typing key by key', function () {
  this.timeout(300_000);
  let count = 0;
  const start = (text = '', extension = 'sql') => startTyping(`typing/${++count}.${extension}`, text);
  afterEach(closeEditors);
  after(() => vscode.workspace.fs.delete(workspaceUri('typing'), { recursive: true }));

  describe('in a Paimon file', () => {
    it('keeps numbers and sizes, and shows the default as a hint', async () => {
      await start(FLINK);
      await type(`${KEYED}⏎'`);
      await suggests('bucket', 'keys');
      await type('buc⇥');
      await hints(/bucket: integer, default -1/, 'default-hint');
      await type("1⇥,⏎'num-retained.max⇥24⇥,⏎'target-f⇥128⇥,⏎'snapshot.time-r⇥12 ");
      await suggests('12 d', 'units');
      await type('h⇥');
      await endsWith(`${KEYED}
'bucket' = '1',
'snapshot.num-retained.max' = '24',
'target-file-size' = '128',
'snapshot.time-retained' = '12 h'
)`);
    });

    it("keeps a new name and a type, though the file's words start like them", async () => {
      await start(FLINK + ORDERS);
      await type('CREATE TABLE order⏎(id_card BIG⇥, id⇥TIME⏎, PRIMARY KEY (id_⇥)');
      const text = vscode.window.activeTextEditor!.document.getText().replace(/[ \t]+/g, ' ');
      assert.match(text, /TABLE order\n\(id_card BIGINT, id TIME\n ?, PRIMARY KEY \(id_card\)\)$/);
    });

    it('opens the list of the word at the cursor when the server answers a word late', async () => {
      await start(`${FLINK}${ORDERS}USE db;\nSELECT 1\n`);
      await whileServerIsBusy(() => typeAtOnce('FROM ord'));
      await suggests('orders');
    });

    it('closes a list that a busy server has not confirmed, so that Enter keeps the word', async () => {
      await start(`${FLINK}${ORDERS}SELECT 1 FROM db.orders i_ WHERE `);
      await type('i');
      await suggests('id');
      await whileServerIsBusy(async () => {
        await typeAtOnce('_.dt');
        await eventually(async () => assert.equal((await widgetsNow()).suggestion, undefined));
        await typeAtOnce('⏎');
      });
      await endsWith('WHERE i_.dt\n');
    });

    it('keeps the number that is typed after Find an Option', async () => {
      await start(`${FLINK}${KEYED}‸'file.format' = 'orc');`);
      await acceptingDefaults('paimonSql.findOption');
      await hints(/bucket: integer/);
      await type('16⇥');
      assert.match(vscode.window.activeTextEditor!.document.getText(), /'bucket' = '16\s*'/);
    });

    it('keeps a path, though the file has longer words that start like it', async () => {
      await start('-- database, filesystem\n');
      await type("CREATE CATALOG c WITH ('ty⇥paimon⇥, 'ware⇥file:///mnt/data");
      await suggests(undefined, 'path');
      await type('⇥);⏎');
      await endsWith("CREATE CATALOG c WITH ('type' = 'paimon', 'warehouse' = 'file:///mnt/data');\n");
    });

    it('keeps a key, a word and a column that are typed whole while longer ones exist', async () => {
      await start(FLINK + ORDERS);
      await type("ALTER TABLE db.orders SET ('scan.mode⇥");
      await suggests('default', 'values');
      await type("latest⇥, 'bucket⇥4⇥, 'sequence.field⇥id⇥, 'scan.snapshot-id⇥1');");
      await endsWith(
        "SET ('scan.mode' = 'latest', 'bucket' = '4', 'sequence.field' = 'id', 'scan.snapshot-id' = '1');",
      );
    });

    it('keeps a word and a release that are typed faster than the server answers', async () => {
      await start(`${FLINK}${KEYED}‸);`);
      await type("'changelog-producer⇥");
      await suggests('none');
      await typeAtOnce('lookup⇥');
      await endsWith("'changelog-producer' = 'lookup');");
      await start('-- paimon-sql: paimon');
      await type('=');
      await suggests('2.0');
      await typeAtOnce('1.1⏎');
      await endsWith('paimon=1.1\n');
    });

    it('offers the longer word again at its hyphen', async () => {
      await start(`${FLINK}SELECT * FROM t `);
      await type("/*+ OPTIONS('scan.mode' = 'latest-⇥') */");
      await endsWith("/*+ OPTIONS('scan.mode' = 'latest-full') */");
    });

    it('writes a call with signature help, one closing quote, and Tab inside it', async () => {
      await start(FLINK + ORDERS);
      await type('CALL sys.compact⇥');
      await hints(/^sys\.compact\(/);
      await suggests('db.orders', 'call');
      await type("⇥', partitions⇥dt=1⇥, order_s⇥order⇥");
      await hints(/^sys\.compact\(/, 'call-end');
      await type(", partition_i⇥1 d');⏎");
      await endsWith(
        "CALL sys.compact(`table` => 'db.orders', partitions => 'dt=1', order_strategy => 'order', partition_idle_time => '1 d');\n",
      );
    });

    it('stays in a call on Tab after its table, and takes a table that is typed', async () => {
      await start(SPARK + ORDERS);
      await type("CALL sys.comp⇥db.o⇥⇥, where⇥dt > 1');⏎CALL sys.create_tag⇥tab⇥db.other', tag⇥v1⇥);");
      await endsWith(
        "CALL sys.compact(table => 'db.orders', where => 'dt > 1');\nCALL sys.create_tag(table => 'db.other', tag => 'v1');",
      );
    });

    it('gives an option between two others one comma', async () => {
      await start(`${FLINK}${KEYED}\n  'bucket' = '4',‸\n  'file.format' = 'orc'\n);`);
      await type("⏎'write-on⇥⇥',");
      await endsWith("'bucket' = '4',\n'write-only' = 'true',\n'file.format' = 'orc'\n);");
    });

    it('adds the comma that the option above lacks', async () => {
      await start(`${FLINK}${KEYED}\n  'bucket' = '4'‸\n);`);
      await type("⏎'write-on⇥true⇥");
      await endsWith("'bucket' = '4',\n'write-only' = 'true'\n);");
    });

    it("offers 'connector' in a new file", async () => {
      await start();
      await type("CREATE TABLE t (id INT) WITH ('");
      await suggests('connector');
      await type("⇥⇥');");
      await endsWith("WITH ('connector' = 'paimon');");
    });

    it('keeps the values of a modeline and of SET', async () => {
      await start();
      await type(
        "-- paimon-sql: paimon=1.3 engine=flink⏎SET 'paimon.*.*.*.scan.snapshot-id⇥5⇥;⏎SET 'scan.mode⇥latest⇥;⏎",
      );
      await endsWith(`${FLINK}SET 'paimon.*.*.*.scan.snapshot-id' = '5';\nSET 'scan.mode' = 'latest';\n`);
    });

    it("keeps the flags' values in a shell script", async () => {
      await start('flink run paimon-flink-action-1.3.1.jar compact ', 'sh');
      await type('--wareh⇥/mnt/x --table_conf⇥sink.parallelism⇥1 --order_strategy⇥order⏎');
      await endsWith('compact --warehouse /mnt/x --table_conf sink.parallelism=1 --order_strategy order\n');
    });

    it('opens the list on the first letter of an unquoted word, in a shell script and a pipeline', async () => {
      await start('flink run paimon-flink-action-1.3.1.jar ', 'sh');
      await type('mysql_sync_t⇥ --table_conf changelog⇥in⇥ --table_conf buck⇥4');
      await endsWith('mysql_sync_table --table_conf changelog-producer=input --table_conf bucket=4');
      await start('source:\n  type: mysql\nsink:\n  type: paimon\n  ', 'yaml');
      await type('cat⇥ware⇥/mnt/w⏎tab⇥merge⇥part⇥');
      await endsWith('catalog.properties.warehouse: /mnt/w\ntable.properties.merge-engine: partial-update');
    });

    it("offers the engine's snippets at a statement's start and in an option list", async () => {
      await start(`${SPARK}${KEYED}‸);\n`);
      await type('paimon-options-buckets⇥8⇥');
      await endsWith("WITH ('bucket' = '8' /* about 1 GB of a partition each */);\n");
      await execute('cursorBottom');
      await type('paimon-compact');
      await suggests('paimon-spark-compact', 'snippets');
      await type('⇥db.t⇥');
      await endsWith("\nCALL sys.compact(table => 'db.t');");
    });

    it('offers a snippet on paimon- in a new file and in a shell script', async () => {
      await start();
      await type('paimon-⇥');
      await endsWith('USE CATALOG lake;');
      await start('', 'sh');
      await type('paimon-action-compact-d⇥');
      await endsWith("--including_databases 'db'");
    });
  });

  /** Each text comes out as it was typed. Its words are no starts of each other, which VS Code would complete itself. */
  const OTHERS = {
    MySQL: "SELECT * FROM users p⏎WHERE p.id = 1;⏎CALL re⏎();⏎SELECT * FROM sys.ta⏎;⏎SET sp⏎= 'pa';⏎USE paimon⏎;",
    Postgres: "CREATE TABLE riders (id int) WITH (fi⇥= 70);⏎CALL compact⏎(1);⏎SELECT 'file:///mnt/data⇥' AS p⏎;",
  };
  for (const [database, keys] of Object.entries(OTHERS)) {
    it(`leaves a ${database} file alone`, async () => {
      await start();
      for (const stretch of keys.split(/(?=[⇥⏎])/)) {
        await type(stretch);
        const { suggestion, hint } = await widgets(database);
        assert.deepEqual([suggestion, hint], [undefined, undefined], stretch);
      }
      const text = vscode.window.activeTextEditor!.document.getText();
      assert.equal(text.replace(/[ \t]/g, ''), keys.replace(/[ ⇥]/g, '').replaceAll('⏎', '\n'));
    });
  }
});
