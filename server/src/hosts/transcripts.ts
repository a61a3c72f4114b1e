// A session with a SQL client, as it is copied from the terminal: prompts, statements and output.
import type { Dialect } from '../sql/syntax';
import type { Piece } from './embedded-sql';
import { lineStretches, linesOf, withoutMargin, type Line } from './lines';

const PROMPT = /^\ufeff?[ \t]{0,8}(?:Flink SQL|spark-sql(?: \([\w.`]{0,80}\))?)> ?/m;
const CONTINUATION = /^[ \t]{0,100}>(?: |$)/;
const STATEMENT_END = /;[ \t]*(?:--.*)?$/;
const OUTPUT = /^\s{0,8}(?:\[(?:INFO|ERROR|WARNING)\]|\+-{2}|Time taken|Empty set)/;
/** Notes often mix prompts with plain statements and comments. */
const PLAIN_SQL =
  /^\s{0,80}(?:--(?!-)|\/\*|(?:CREATE|ALTER|DROP|USE|SET|RESET|INSERT|SELECT|CALL|UPDATE|DELETE|MERGE|BEGIN|EXECUTE|END)\b)|\*\//i;

export interface Transcript {
  readonly lines: readonly Line[];
  readonly engine: Dialect | undefined;
}

/**
 * The lines that were typed, without their prompts; undefined if there is no prompt.
 * @param isSql Whether text with no prompt is SQL too, as in a SQL file.
 */
export function readTranscript(all: Iterable<Line>, isSql: boolean): Transcript | undefined {
  const lines: Line[] = [];
  const engines = new Set<Dialect>();
  let state: 'plain' | 'typed' | 'output' = isSql ? 'plain' : 'output';
  let followsGap = false;
  for (const line of all) {
    const prompt = PROMPT.exec(line.text)?.[0];
    if (prompt) {
      engines.add(prompt.includes('Flink') ? 'flink' : 'spark');
      state = 'typed';
    } else if (state === 'typed' && OUTPUT.test(line.text)) state = 'output';
    else if (state === 'output' && isSql && PLAIN_SQL.test(line.text)) state = 'plain';
    if (state === 'output') {
      followsGap = true;
      continue;
    }
    const margin = prompt ?? (state === 'typed' ? CONTINUATION.exec(line.text)?.[0] : undefined) ?? '';
    lines.push({ ...withoutMargin(line, margin.length), followsGap });
    followsGap = false;
    if (state === 'typed' && STATEMENT_END.test(line.text)) state = 'output';
  }
  const [engine, other] = engines;
  return engine && { lines, engine: other ? undefined : engine };
}

/** For a SQL file; none if it has no prompt. */
export function transcriptPieces(text: string): Piece[] {
  const hasPrompt = /Flink SQL>|spark-sql/.test(text);
  const transcript = hasPrompt ? readTranscript(linesOf(text), true) : undefined;
  if (!transcript) return [];
  const lineBreak = transcript.lines[0]?.lineBreak || '\n';
  const stretches = lineStretches(transcript.lines, {
    write: (change) => ({ ...change, text: change.text.replace(/\r?\n/g, lineBreak) }),
  });
  return [{ syntax: 'sql', engine: transcript.engine, stretches }];
}
