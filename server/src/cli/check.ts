import { setFlagsFromString } from 'node:v8';
import * as l10n from '@vscode/l10n';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { analyze, countPaimonStatements, type Analysis } from '../features/analysis';
import { diagnose } from '../features/diagnostics';
import { fixAll } from '../features/fix-all';
import { safeFixesOf } from '../features/fix-safety';
import { omissionIn } from '../features/limits';
import { skippedStatements } from '../features/skipped';
import { describeTarget, type TargetPart } from '../features/target-report';
import { MAX_FINDINGS } from '../rules/findings';
import { LEVELS, type Level } from '../rules/rule';
import type { FailureLevel, ReportOptions } from './flags';
import { Inputs, type Input, type InputOptions } from './inputs';
import type { LiveCatalogs, WarehouseOptions } from './live-catalogs';
import { EXIT, exitWith, fail, hasFailed, tell, tellOnce } from './output';
import { reporterFor, reportPrinter } from './reports';
import { adviceOnNoStatements, fileCount, statementCount } from './summary';

export interface CheckOptions extends InputOptions, ReportOptions, WarehouseOptions {
  readonly showTarget?: boolean;
  readonly showSkipped?: boolean;
  readonly failOn: FailureLevel;
}

export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  // A check runs many functions, none for long. With V8's default of 920, compiling them takes a third of its CPU time.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  const inputs = await Inputs.from(paths, options);
  if (!options.warehouse && !options.conf) return checkInputs(inputs, options);
  const live = await (await import('./live-catalogs')).LiveCatalogs.open(options);
  try {
    inputs.connect(live.all);
    await checkInputs(inputs, options, live);
  } finally {
    live.close();
  }
}

async function checkInputs(inputs: Inputs, options: CheckOptions, live?: LiveCatalogs): Promise<void> {
  const tally = new Tally();
  const reporter = await reporterFor(options.format);
  const rewriting = options.fix || options.diff ? await import('./rewriting') : undefined;
  const report = reportPrinter(options, inputs.isStdin);

  for await (const input of inputs) {
    if (live) await live.loadFor(input);
    const fixed = await rewriting?.rewrite(
      inputs,
      input,
      fixAll(input, input.preferences, options.unsafeFixes),
      options.diff,
    );
    tally.fixed += fixed?.applied.length ?? 0;
    const text = fixed?.text ?? input.text;
    const analysis = analyze({ ...input, text }, input.preferences);
    const { findings } = diagnose(analysis);
    tally.add(analysis);
    if (options.showTarget && (input.language === 'sql' || countPaimonStatements(analysis) > 0))
      showTarget(input, analysis);
    if (options.showSkipped) showSkipped(input.name, text, analysis);
    if (findings.length > 0) report(reporter.file({ name: input.name, text, findings }));
    tellWhatWasNotChecked(input, analysis, options.failOn);
  }

  report(reporter.end());
  for (const line of live?.summary() ?? []) tell(line);
  // If nothing could be read, the error line is enough.
  if (tally.files > 0 || !hasFailed()) for (const line of tally.summary(!options.diff)) tell(line);
  if (LEVELS.some((level) => tally.levels[level] > 0 && fails(level, options.failOn))) exitWith(EXIT.findings);
}

function fails(level: Level, failOn: FailureLevel): boolean {
  return level === 'error' || level === failOn;
}

function tellWhatWasNotChecked({ name }: Input, analysis: Analysis, failOn: FailureLevel): void {
  const { findings, failures, isCutShort } = diagnose(analysis);
  const omission = omissionIn(analysis);
  if (omission) fail(`${name}: ${omission}`);
  // Even if no finding fails the run, the unchecked rest of the file must.
  const tellOrFail = findings.some(({ level }) => fails(level, failOn)) ? tellOnce : fail;
  if (isCutShort) tellOrFail(l10n.t('{0}: checking stopped after {1} findings.', name, MAX_FINDINGS));
  for (const [rule, error] of failures) fail(l10n.t('{0}: the rule {1} failed: {2}', name, rule, String(error)));
}

function showTarget({ name }: Input, { script }: Analysis): void {
  const { paimon, engine, note } = describeTarget(script.target);
  const part = ({ value, source }: TargetPart): string => `${value ?? '?'} (${source})`;
  tell(`${name}: paimon ${part(paimon)}; engine ${part(engine)}${note ? `. ${note}` : ''}`);
}

function showSkipped(name: string, text: string, analysis: Analysis): void {
  const document = TextDocument.create('', '', 0, text);
  for (const { start, reason } of skippedStatements(analysis))
    tell(`${name}:${document.positionAt(start).line + 1}: ${l10n.t('skipped: {0}', reason)}`);
}

class Tally {
  readonly levels = { error: 0, warning: 0, info: 0 };
  files = 0;
  fixed = 0;
  private statements = 0;
  private skipped = 0;
  private fixable = 0;

  add(analysis: Analysis): void {
    this.files++;
    this.skipped += skippedStatements(analysis).length;
    this.statements += countPaimonStatements(analysis);
    for (const { level } of diagnose(analysis).findings) this.levels[level]++;
    this.fixable += safeFixesOf(analysis).size;
  }

  /** It ends with the count of statements, so that checking none does not look like a pass. */
  summary(offersFix: boolean): string[] {
    const { error, warning, info } = this.levels;
    const [statements, files] = [statementCount(this.statements), fileCount(this.files)];
    return [
      ...(this.fixed > 0 ? [l10n.t('Fixes applied: {0}.', this.fixed)] : []),
      ...(this.fixable > 0 && offersFix ? [l10n.t('Fixable with --fix: {0}.', this.fixable)] : []),
      ...(this.skipped > 0 ? [l10n.t('Skipped statements: {0}. --show-skipped says why.', this.skipped)] : []),
      ...(this.statements + this.skipped === 0 ? [adviceOnNoStatements()] : []),
      l10n.t('Checked {0} in {1}. Errors: {2}, warnings: {3}, info: {4}.', statements, files, error, warning, info),
    ];
  }
}
