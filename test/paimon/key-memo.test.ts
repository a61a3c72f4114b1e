import { expect, test, vi } from 'vitest';
import { rememberedByKey } from '../../server/src/paimon/key-memo';

test('works out a declared key once for each scope, even if the answer is false', () => {
  const find = vi.fn((scope) => scope === 'catalog');
  const ask = rememberedByKey(find);
  expect([ask('table', 'bucket'), ask('table', 'bucket'), ask('catalog', 'bucket')]).toEqual([false, false, true]);
  expect(find).toHaveBeenCalledTimes(2);
});

test('keeps only the latest of the keys that users make up, and every declared one', () => {
  const find = vi.fn(() => true);
  const ask = rememberedByKey(find);
  for (const key of ['bucket', 'buckt', 'buckt']) ask('table', key);
  expect(find).toHaveBeenCalledTimes(2);
  for (let count = 0; count < 1000; count++) ask('table', `fields.c${count}.distinct`);
  find.mockClear();
  for (const key of ['bucket', 'buckt']) ask('table', key);
  expect(find.mock.calls).toEqual([['table', 'buckt']]);
});
