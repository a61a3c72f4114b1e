// What a user waits for in an editor, timed at the client's end of the protocol.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEBOUNCE_MS } from '../../server/src/lsp/diagnostics';
import { CONNECT_REQUEST, SUMMARY_REQUEST } from '../../server/src/lsp/lake/protocol';
import type { TableName } from '../../server/src/paimon/health/statistics';
import { percentile } from './cost';
import { Editor } from './editor';
import { projectInput, scriptInput } from './inputs';
import { dtWarmParseMs } from './peers';
import { amount, compare, type Row } from './row';

const LINES = 10_000;
const WARM_UPS = 10;
const SAMPLES = 100;
const KEY = 'target-file-size';
/** What follows the condition of a join. */
const AFTER_JOIN = '\nWHERE o.amount';
const FAST_TYPING_MS = 20;

let warmParse: [string, number] | undefined;
const dt = (): [string, number] => (warmParse ??= ["dt-sql-parser's warm parse", dtWarmParseMs(LINES)]);

/** Where one of the places that have this text starts. Successive turns land all over the file. */
function placeOf({ document }: Editor, turn: number, text = KEY): number {
  const pieces = document.getText().split(text);
  return pieces.slice(0, 1 + ((turn * 37) % (pieces.length - 1))).join(text).length;
}

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  assert.ok(await action(), 'The server had no answer.');
  return performance.now() - start;
}

type Sample = (editor: Editor, place: number, findings: number) => Promise<number>;

/** The 95th percentile of what `sample` gives where the 10,000-line script has a text. */
function inLongFile(text: string, sample: Sample): Promise<number> {
  return Editor.with(scriptInput(LINES), async (editor) => {
    const findings = await editor.findings();
    const times: number[] = [];
    for (let turn = 0; turn < WARM_UPS + SAMPLES; turn++)
      times.push(await sample(editor, placeOf(editor, turn, text), findings));
    return percentile(times.slice(WARM_UPS), 0.95);
  });
}

/** Types `opening`, times `action` on the keystroke after it, and takes both back. */
function afterTyping(
  opening: string,
  key: string,
  action: (editor: Editor, cursor: number, findings: number) => Promise<unknown>,
): Sample {
  return async (editor, place, findings) => {
    const cursor = place + opening.length;
    if (opening) await editor.replace(place, 0, opening).then(() => editor.findings());
    const time = await timed(() => editor.replace(cursor, 0, key).then(() => action(editor, cursor + 1, findings)));
    await editor.replace(place, opening.length + 1, '');
    assert.equal(await editor.findings(), findings);
    return time;
  };
}

export async function keystrokeRows(): Promise<Row[]> {
  const row = async (where: string, text: string, opening: string): Promise<Row> => {
    const hasMoreFindings = async (editor: Editor, _cursor: number, before: number): Promise<boolean> =>
      (await editor.findings()) > before;
    const time = await inLongFile(text, afterTyping(opening, 'x', hasMoreFindings));
    return compare(`Keystroke to diagnostics, ${where}`, 'ms', time - DEBOUNCE_MS, dt());
  };
  return [
    await row('in a key', KEY, ''),
    await row('in a joined column', 'dt = o.dt', ''),
    await row('in an open quote', `'${KEY}`, "\n'file"),
    await row('in an open parenthesis', AFTER_JOIN, ' AND (o.amount > '),
  ];
}

export async function requestRows(): Promise<Row[]> {
  const offers = (method: 'completion' | 'codeAction', wanted: string) => async (editor: Editor, cursor: number) =>
    JSON.stringify(await editor.ask(method, cursor)).includes(wanted);
  const samples: [measure: string, text: string, Sample][] = [
    ['Hover', KEY, (editor, key) => timed(() => editor.ask('hover', key))],
    ['Key completion after a keystroke', KEY, afterTyping('', 't', offers('completion', KEY))],
    ['Column completion after a keystroke', AFTER_JOIN, afterTyping(' AND o', '.', offers('completion', 'amount'))],
    ['Fix menu after a keystroke', KEY, afterTyping('', 't', offers('codeAction', KEY))],
  ];
  const rows: Row[] = [];
  for (const [measure, text, sample] of samples)
    rows.push(compare(measure, 'ms', await inLongFile(text, sample), dt()));
  return rows;
}

/**
 * Types while a table's manifests are read, and as often again while the connection is idle.
 * Each round connects anew, so that no manifest is cached.
 */
export function lakeReadRows(location: string, table: TableName): Promise<Row[]> {
  return Editor.with(scriptInput(LINES), async (editor) => {
    const [reading, idle]: [number[], number[]] = [[], []];
    let turn = 0;
    const type = async (): Promise<number> => {
      const key = placeOf(editor, 0) + KEY.length;
      // Every other keystroke takes back the one before.
      const edit = (): Promise<void> => (turn++ % 2 === 0 ? editor.replace(key, 0, 'x') : editor.replace(key, 1, ''));
      await sleep(FAST_TYPING_MS);
      return timed(() => edit().then(() => editor.ask('completion', key - KEY.length + 1)));
    };
    await editor.findings();
    while (reading.length < SAMPLES) {
      const id = 'bench';
      await editor.request(CONNECT_REQUEST, { id, catalog: 'bench', location, conf: {} });
      for (let count = 0; count < WARM_UPS; count++) await type();
      let isRead = false;
      const read = editor.request(SUMMARY_REQUEST, { id, ...table }).finally(() => (isRead = true));
      while (!isRead) reading.push(await type());
      assert.ok(await read);
      while (idle.length < reading.length) idle.push(await type());
    }
    const measure = 'Keystroke and completion while the editor reads that table';
    return [0.5, 0.95].map((share) =>
      compare(`${measure}, p${100 * share}`, 'ms', percentile(reading, share), ['idle', percentile(idle, share)]),
    );
  });
}

/** A file's first diagnostics wait for the index, so all hovers before them meet a server that is indexing. */
export function indexingRows(): Promise<Row[]> {
  return Editor.with(projectInput(2000), async (editor) => {
    const times: number[] = [];
    while (editor.published.length === 0) times.push(await timed(() => editor.ask('hover', placeOf(editor, 0))));
    const answered = times.length - 1;
    return [
      {
        measure: 'Hover while 2,000 files are indexed, p95',
        ours: amount(percentile(times, 0.95), 'ms'),
        against: '',
        result: `${answered} answered before the first diagnostics`,
      },
    ];
  });
}

export function staleRows(): Promise<Row[]> {
  return Editor.with(scriptInput(LINES), async (editor) => {
    await editor.findings();
    const before = editor.published.length;
    for (let turn = 0; turn < SAMPLES; turn++) {
      await sleep(FAST_TYPING_MS);
      await editor.replace(placeOf(editor, turn) + 1, 0, 'x');
    }
    await editor.findings();
    const checked = editor.published.length - before;
    return [
      {
        measure: `${SAMPLES} keystrokes, ${FAST_TYPING_MS} ms apart`,
        ours: `${checked} checked`,
        against: '',
        result: `${SAMPLES - checked} stale versions dropped`,
      },
    ];
  });
}

/** Each edit writes a key and a value never seen before, which any cache without a bound would keep. */
export function editsRows(): Promise<Row[]> {
  return Editor.with(scriptInput(100), async (editor) => {
    const key = placeOf(editor, 0);
    const edit = async (from: number, to: number): Promise<number> => {
      for (let turn = from; turn < to; turn++) {
        const length = editor.document.getText().indexOf(',', key) - key;
        await editor.replace(key, length, `${KEY}${turn}' = '${turn} mb'`);
        // The quick fixes need every rule to run, with no wait for the debounce.
        await Promise.all([editor.ask('codeAction', key), editor.ask('hover', key)]);
      }
      await editor.findings();
      return editor.liveHeapMb();
    };
    const early = await edit(0, 1000);
    const late = await edit(1000, 10_000);
    return [compare('Live heap after 10,000 edits', 'MB', late, ['after 1,000', early])];
  });
}
