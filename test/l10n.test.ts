import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import chinese from '../l10n/bundle.l10n.zh-cn.json';
import chineseManifest from '../package.nls.zh-cn.json';
import { sourceMessages } from '../tools/l10n/messages';
import { run } from './support/command';
import { folderWith, startServer } from './support/lsp-client';

const SQL = `CREATE TABLE t (id INT PRIMARY KEY NOT ENFORCED) WITH ('bucket' = '8', 'write-only' = 'ture');`;
const placeholders = (text) => [...new Set(text.match(/\{\d+\}/g))].sort();

it('has a translation of each text of the source, and of no other: run `npm run l10n`', () => {
  const translated = Object.keys(chinese).filter((english) => chinese[english] !== '');
  expect(translated.sort()).toEqual(sourceMessages().sort());
});

it('keeps the placeholders of each text', () => {
  for (const [english, translation] of Object.entries(chinese)) {
    expect(placeholders(translation), english).toEqual(placeholders(english));
  }
});

it("speaks the editor's language", async () => {
  const server = await startServer({ locale: 'zh-cn' });
  const [{ message }] = await server.open('a.sql', SQL);
  expect(message).toContain("Paimon 读取 'write-only' 时会因值 'ture' 而失败。");
  const [lens] = await server.request('textDocument/codeLens', 'a.sql');
  expect(lens.command.title).toBe('主键表 · 8 个桶');
});

it("speaks the shell's language", () => {
  const { stdout, stderr } = run(folderWith({ 'a.sql': SQL }), ['check'], { env: { LANG: 'zh_CN.UTF-8' } });
  expect(stdout).toContain("修复：改为 'true'");
  expect(stderr).toContain('检查了 1 个文件中的 1 条 Paimon 语句。');
});

it('has one Chinese word for a warehouse, in messages and in commands', () => {
  const texts = [...Object.values(chinese), ...Object.values(chineseManifest)];
  expect(texts.filter((text) => text.includes('数据仓库'))).toEqual([]);
});

it("translates the instruction that the walkthrough's example has", () => {
  const instruction = readFileSync('examples/mistakes.sql', 'utf8').split('\n')[1].slice('-- '.length);
  expect(chinese[instruction]).toMatch(/六处错误/);
});
