// Cases that the properties came upon, which their few runs in `npm test` may not reach.
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../server/src/edits/edit';
import { appendItems } from '../../server/src/edits/lists';
import { fixUntilDone } from '../../server/src/features/fix-all';
import { findingsOf, statementsOf } from '../support/check';

it.each([
  ['CREATE TABLE t (a INT) USING -- why\ndelta;', ['foreign-table']],
  ["CREATE TABLE t (a INT) USING paimon TBLPROPERTIES ('file.format'\n'orc');", []],
])('reads past a line break: %j', (text, rules) => expect(findingsOf(text).map(({ rule }) => rule)).toEqual(rules));

describe('fixes', () => {
  it('that undo each other are left out, and the others are made', () => {
    const swap = (rule, offset, text) => ({
      rule,
      title: '',
      offset,
      edits: [{ start: offset, end: offset + 1, text }],
    });
    const chooseIn = (text) => [
      swap('circle', 0, text.startsWith('a') ? 'b' : 'a'),
      ...(text.endsWith('x') ? [swap('other', 2, 'y')] : []),
    ];
    expect(fixUntilDone({ text: 'a x', language: 'sql' }, chooseIn)).toMatchObject({
      text: 'a y',
      applied: [{ rule: 'other' }],
    });
  });

  it('are not offered if they would delete a comment', () => {
    const fixesOf = (gap) =>
      findingsOf(`CREATE TABLE t (a INT) WITH ('bucket' =${gap}'-1', 'bucket' = '-1');`)[0].fixes;
    expect([fixesOf(' ').length, fixesOf(' /* why */ ').length]).toEqual([1, 0]);
  });

  it('add a comma where a comment parts the last item from its own', () => {
    const text = "CALL sys.compact('a'\n, -- why\n'b')";
    const list = statementsOf(text, 'flink')[0].arguments;
    expect(applyEdits(text, appendItems(list, ["'c'"]))).toBe("CALL sys.compact('a'\n, -- why\n'b',\n'c')");
  });
});

it('starts no round of fixes after 10,000', () => {
  const chooseIn = (text) =>
    [...text.matchAll(/a/g)].slice(0, 1000).map(({ index }) => ({
      rule: 'r',
      title: '',
      offset: index,
      edits: [{ start: index, end: index + 1, text: 'b' }],
    }));
  expect(fixUntilDone({ text: 'a '.repeat(12_000), language: 'sql' }, chooseIn).text).toBe(
    'b '.repeat(10_000) + 'a '.repeat(2000),
  );
});
