import { describe, expect, it } from 'vitest';
import { endsWordOfStatement } from '../../server/src/features/completion';
import { completionsIn, NO_CATALOG, withCursor } from '../support/check';
import { FLINK, SHOP, SPARK, SPARK_SHOP } from '../support/shop';

function namesAt(marked, setup = FLINK) {
  const { analysis, offset } = withCursor((setup === SPARK ? SPARK_SHOP : SHOP) + marked, setup);
  return completionsIn(analysis, offset)
    ?.items.map(({ pieces }) => pieces.join(''))
    .join(' ');
}

describe('in CREATE TABLE and ALTER TABLE', () => {
  it.each([
    ['CREATE TABLE t (id BIG‸', 'BIGINT'],
    ['create table t (id int, `at` times‸)', 'timestamp timestamp_ltz'],
    ['CREATE TABLE t (user_id INT, dt STRING, PRIMARY KEY (us‸))', 'user_id'],
    ['CREATE TABLE t (`value` INT, dt STRING, PRIMARY KEY (dt, v‸) NOT ENFORCED)', '`value`'],
    ['CREATE TABLE t (id INT, day_key STRING) PARTITIONED BY (d‸)', 'day_key'],
    ['CREATE TABLE t (event_time TIMESTAMP(3), WATERMARK FOR ev‸)', 'event_time'],
    ['ALTER TABLE users DROP ad‸', 'addr'],
    ['ALTER TABLE users DROP (note, ad‸)', 'addr'],
    ['ALTER TABLE users RENAME no‸', 'note'],
    ['ALTER TABLE users MODIFY note VARC‸', 'VARCHAR'],
    ['ALTER TABLE users ADD (a INT, b BOO‸)', 'BOOLEAN'],
    ['ALTER TABLE users ADD age INT AFTER na‸', 'name'],
  ])('%s', (marked, expected) => expect(namesAt(marked)).toBe(expected));

  it.each([
    ['CREATE TABLE t (a STR‸', 'STRING STRUCT'],
    ['ALTER TABLE users DROP COLUMN ta‸', 'tags'],
    ['ALTER TABLE users ADD COLUMNS (a TIMESTAMP_‸)', 'TIMESTAMP_NTZ'],
    ['CREATE TABLE t (dt_start STRING) USING paimon PARTITIONED BY (dt‸)', undefined],
  ])('on Spark: %s', (marked, expected) => expect(namesAt(marked, SPARK)).toBe(expected));

  it.each([
    'CREATE TABLE t (user_id INT, user‸',
    'CREATE TABLE t (id INT, d‸',
    'CREATE TABLE t (a TIME‸',
    'CREATE TABLE t (a DEC‸',
    'CREATE TABLE t (a INT, b AS‸',
    'CREATE TABLE t (a INT C‸',
    'CREATE TABLE t (a INT, CONSTRAINT c‸',
    'CREATE TABLE t (id INT, id_card INT, PRIMARY KEY (id‸))',
    'CREATE TABLE t (total INT);\nALTER TABLE t RENAME TO‸',
    'ALTER TABLE users RENAME TO n‸',
    'ALTER TABLE users RENAME note TO n‸',
    'ALTER TABLE users ADD n‸',
    'ALTER TABLE users ADD COLUMN d‸',
    'ALTER TABLE elsewhere DROP n‸',
  ])('leaves a finished word or a new name alone: %s', (marked) => expect(namesAt(marked)).toBeUndefined());
});

it("keeps the editor's word list from every statement of a Paimon file, and from no other file", () => {
  const isKept = (marked, setup) => {
    const { analysis, offset } = withCursor(marked, setup);
    return endsWordOfStatement(analysis, offset);
  };
  for (const marked of ['CREATE TABLE order‸', 'CREATE TABLE t (user‸)', 'USE shop‸', 'CREATE DATABASE shop‸']) {
    expect(isKept(SHOP + marked, FLINK), marked).toBe(true);
    expect(isKept(marked, NO_CATALOG), marked).toBe(false);
  }
  expect(isKept(`${SHOP}USE shop -- note‸`, FLINK)).toBe(false);
});
