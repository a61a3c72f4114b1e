// Runs the built command and server on each hostile input, under caps on memory and CPU time. Part of `npm run fuzz`; needs bash.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { MAX_FILE_SIZE, MAX_HOST_FILE_SIZE } from '../../server/src/features/limits';
import { BIN, folderWith, startServer } from '../support/lsp-client';
import { HOSTILE_INPUTS } from './inputs';

const ENDINGS = {
  sql: 'sql',
  shellscript: 'sh',
  markdown: 'md',
  java: 'java',
  scala: 'scala',
  python: 'py',
  yaml: 'yaml',
};
const REQUESTS = ['hover', 'completion', 'codeAction', 'inlayHint', 'codeLens', 'documentSymbol'];
const OTHER_COMMANDS = [['check', '--diff', '--unsafe-fixes'], ['explain'], ['upgrade', '--paimon', '0.8']];

const capped = (seconds) => [
  ...['bash', '--norc', '-c', `ulimit -t ${seconds}; exec "$@"`, 'bash'],
  ...[process.execPath, '--max-old-space-size=512'],
];

function runCapped(input, count, args, seconds) {
  const name = `a.${ENDINGS[input.language]}`;
  const cwd = folderWith({ [name]: input.text(count) });
  const [program, ...flags] = capped(seconds);
  return new Promise((resolve) => {
    execFile(program, [...flags, BIN, ...args, name], { cwd, maxBuffer: Infinity }, (error, _, stderr) =>
      resolve({
        signal: error?.signal ?? undefined,
        faults: stderr.match(/^\s+at .*|FATAL.*|.* failed: .*|.*call stack.*/gm) ?? [],
      }),
    );
  });
}

/** Opens a text, edits it near the top, and asks for all that an editor would. Gives what the server logged as errors. */
async function serveCapped(text, language, seconds) {
  const server = await startServer({ launcher: capped(seconds) });
  const errors = [];
  server.connection.onNotification('window/logMessage', ({ type, message }) => type === 1 && errors.push(message));
  const edit = async () => {
    const position = { line: 3, character: 0 };
    const range = { start: position, end: position };
    await server.open('a', text, language);
    await server.change('a', { range, text: '\n' });
    const params = { position: { line: 4, character: 30 }, range, context: { diagnostics: [] } };
    for (const method of REQUESTS) await server.request(`textDocument/${method}`, 'a', params);
  };
  const signal = await Promise.race([edit(), once(server.child, 'exit').then(([code, signal]) => signal ?? code)]);
  return { signal, faults: errors, messages: server.messages };
}

const ENDS_WELL = { signal: undefined, faults: [] };

for (const [index, input] of HOSTILE_INPUTS.entries()) {
  const bytesEach = input.unit * (Buffer.byteLength(input.text(100)) > input.text(100).length ? 3 : 1);
  const most = Math.floor((input.language === 'sql' ? MAX_FILE_SIZE : MAX_HOST_FILE_SIZE) / bytesEach) - 500;
  const many = Math.min(most, input.unit <= 2 ? 200_000 : 20_000);
  // These read a file several times, and take turns from seed to seed.
  const other = OTHER_COMMANDS[(index + Number(process.env.FUZZ_SEED)) % OTHER_COMMANDS.length];

  it(`check, many: ${input.name}`, async () => expect(await runCapped(input, many, ['check'], 5)).toEqual(ENDS_WELL));
  it(`check, full: ${input.name}`, async () => expect(await runCapped(input, most, ['check'], 20)).toEqual(ENDS_WELL));
  it(`${other[0]}, others: ${input.name}`, async () =>
    expect(await runCapped(input, many, other, 20)).toEqual(ENDS_WELL));
  it(`server: ${input.name}`, async () =>
    expect(await serveCapped(input.text(many), input.language, 20)).toMatchObject(ENDS_WELL));
}

it('server: a dump of 200 MB', async () => {
  const dump = "INSERT INTO t VALUES (1, 'a');\n".repeat(6_800_000);
  const messages = [expect.stringContaining('larger than 10 MB')];
  expect(await serveCapped(dump, 'sql', 5)).toEqual({ ...ENDS_WELL, messages });
});
