import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { rulePage } from '../server/src/features/rule-page';
import { RULES } from '../server/src/rules';
import { ROOT } from './folders';
import { licenceNotices } from './licence-notices';

const COMMAND = 'dist/paimon-sql.js';

/**
 * Node scans all of a file before it starts, even code that never runs. So each large library that a plain `check` does
 * not need is a file of its own: its name there, what it is built from, and the imports that mean it.
 */
const LIBRARIES: readonly (readonly [name: string, entry: string, imports: RegExp])[] = [
  ['aws-sdk', './server/src/lake/stores/aws-sdk.ts', /^\.\/aws-sdk$/],
  ['avsc', 'avsc', /^avsc$/],
  ['chinese', './l10n/bundle.l10n.zh-cn.json', /bundle\.l10n\.zh-cn\.json$/],
  ['language-server', 'vscode-languageserver/node', /^vscode-languageserver(?:\/node)?$/],
  ['node-sql-parser', 'node-sql-parser/build/hive', /^node-sql-parser\//],
  ['yaml', 'yaml', /^yaml$/],
  ['zstd', '@bokuweb/zstd-wasm', /^@bokuweb\/zstd-wasm$/],
];

/** Node reads data several times faster from JSON in a string than from the same data written as code. */
const DATA_AS_STRINGS: Plugin = {
  name: 'data-as-strings',
  setup(build) {
    build.onLoad({ filter: /[\\/](?:extracted|l10n)[\\/][^\\/]+\.json$/ }, ({ path }) => {
      const compact = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')));
      return { contents: `module.exports = JSON.parse(${JSON.stringify(compact)});` };
    });
  },
};

/** The library reads its WebAssembly from a file beside it, which a bundle lacks. */
const EMBEDDED_ZSTD: Plugin = {
  name: 'embedded-zstd',
  setup(build) {
    build.onLoad({ filter: /zstd-wasm[\\/]dist[\\/]common[\\/]index\.node\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const read = "yield readFile(resolve(__dirname, './zstd.wasm'))";
      if (!source.includes(read)) throw new Error(`${path} no longer loads zstd.wasm as expected.`);
      const wasm = readFileSync(join(dirname(path), 'zstd.wasm')).toString('base64');
      return { contents: source.replace(read, `Buffer.from('${wasm}', 'base64')`) };
    });
  },
};

const SEPARATE_LIBRARIES: Plugin = {
  name: 'separate-libraries',
  setup(build) {
    for (const [name, , filter] of LIBRARIES)
      build.onResolve({ filter }, () => ({ path: `./libraries/${name}.js`, external: true }));
  },
};

const BUNDLES = [
  ...LIBRARIES.map(([name, entry]) => ({
    stdin: { contents: `module.exports = require('${entry}');`, resolveDir: ROOT },
    outfile: `dist/libraries/${name}.js`,
    plugins: [DATA_AS_STRINGS, EMBEDDED_ZSTD],
  })),
  {
    entryPoints: ['server/src/cli/main.ts'],
    outfile: COMMAND,
    banner: { js: '#!/usr/bin/env node' },
    plugins: [DATA_AS_STRINGS, SEPARATE_LIBRARIES],
  },
  { entryPoints: ['client/extension.ts'], outfile: 'dist/extension.js', external: ['vscode'], plugins: [DATA_AS_STRINGS] },
] satisfies BuildOptions[];

const SHARED = {
  absWorkingDir: ROOT,
  // A module behind `import()` is in the bundle too, but runs only when that import does.
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // jsonc-parser's `main` is a UMD file whose requires a bundler cannot follow.
  mainFields: ['module', 'main'],
  minify: true,
  // Node parses every regular expression literal at start-up, even in code that never runs, and the emoji sets are large.
  supported: { 'regexp-set-notation': false },
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/** A diagnostic links to its rule's page here, so that reading it needs no network. */
function writeRulePages(): void {
  const folder = join(ROOT, 'dist/rules');
  mkdirSync(folder);
  for (const rule of RULES) writeFileSync(join(folder, `${rule.id}.md`), rulePage(rule));
}

async function main(): Promise<void> {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  const results = await Promise.all(BUNDLES.map((bundle) => build({ ...SHARED, ...bundle })));
  chmodSync(join(ROOT, COMMAND), 0o755);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(join(ROOT, 'dist/THIRD-PARTY-NOTICES.txt'), licenceNotices(ROOT, inputs));
  writeRulePages();
}

void main();
