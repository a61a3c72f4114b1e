// The thread that reads a warehouse, so that decoding manifests never holds up a keystroke.
import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import {
  createMessageConnection,
  LSPErrorCodes,
  PortMessageReader,
  PortMessageWriter,
  ResponseError,
  type CancellationToken,
  type MessageConnection,
  type RequestType,
} from 'vscode-languageserver/node';
import { tableDdl } from '../../features/health/ddl';
import { qualifiedName } from '../../features/health/figures';
import { checkHealth, type TableHealth } from '../../features/health/health';
import { healthPage } from '../../features/health/page';
import { healthPlan } from '../../features/health/plan';
import { comment } from '../../features/health/sql-text';
import { LakeError, messageOf } from '../../lake/errors';
import type { Lake, StatisticsOptions } from '../../lake/lake';
import { openLake } from '../../lake/open';
import type { TableName } from '../../paimon/health/statistics';
import { ResolvedTarget } from '../../script/target-resolver';
import { setLanguage } from '../../wording/language';
import { cancellation } from '../connection';
import type { LakeFailure } from './protocol';
import { summaryOf } from './summary';
import { DOCUMENT, LIST, OPEN, OUTLINE, PERCENT_DONE, PREFERENCES, SUMMARY, type DocumentJob } from './worker-protocol';

const TABLES_AT_ONCE = 4;

export function startWorker(locale: string | undefined): void {
  if (!parentPort) throw new Error('The language server runs this command itself.');
  setLanguage(locale);
  yieldToKeystrokes();
  new LakeWorker(
    createMessageConnection(new PortMessageReader(parentPort), new PortMessageWriter(parentPort)),
  ).listen();
}

/** For when no core is free. Only Linux keeps a priority for each thread; elsewhere this would slow the whole server. */
function yieldToKeystrokes(): void {
  try {
    if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The priority is lower already, and may not be raised.
  }
}

class LakeWorker {
  private opened: Lake | undefined;

  constructor(private readonly server: MessageConnection) {}

  listen(): void {
    this.handle(OPEN, async ({ location, conf }, signal) => {
      this.opened = await openLake(location, conf, { signal });
    });
    this.handle(LIST, ({ database }, signal) =>
      database === undefined ? this.lake.databases({ signal }) : this.lake.tables(database, { signal }),
    );
    this.handle(OUTLINE, (name, signal) => this.lake.outline(name, { signal }));
    this.handle(SUMMARY, async (name, signal) => summaryOf(await this.health(name, { signal })));
    this.handle(DOCUMENT, (job, signal) => this.document(job, signal));
    this.server.listen();
  }

  private handle<Params, Result>(
    { method }: RequestType<Params, Result, LakeFailure>,
    handler: (params: Params, signal: AbortSignal) => Promise<Result>,
  ): void {
    this.server.onRequest(method, async (params: Params, token: CancellationToken): Promise<unknown> => {
      const controller = new AbortController();
      token.onCancellationRequested(() => controller.abort());
      try {
        return await handler(params, controller.signal);
      } catch (error) {
        if (controller.signal.aborted) return cancellation();
        const code = error instanceof LakeError ? error.code : 'internal';
        return new ResponseError<LakeFailure>(LSPErrorCodes.RequestFailed, messageOf(error), { code });
      }
    });
  }

  private get lake(): Lake {
    if (!this.opened) throw new Error('The lake is not open.');
    return this.opened;
  }

  private async health(name: TableName, options: StatisticsOptions): Promise<TableHealth> {
    const statistics = await this.lake.statistics(name, options);
    const keys = Object.keys(statistics.schema.options);
    const { allowedKeys, ...preferences } = await this.server.sendRequest(PREFERENCES, { keys });
    const isAllowedOption = (key: string): boolean => allowedKeys.includes(key);
    return checkHealth(statistics, { ...preferences, isAllowedOption, now: Date.now() });
  }

  private async document(job: DocumentJob, signal: AbortSignal): Promise<string> {
    const { kind, catalog, planLink } = job;
    if (kind === 'ddl') {
      const { claims } = await this.server.sendRequest(PREFERENCES, { keys: [] });
      const [engine = 'flink'] = new ResolvedTarget(claims).engines;
      const { results, notes } = await this.readAll(job, signal, (name) => this.lake.outline(name, { signal }));
      return [...notes, ...results.map(({ name, schema }) => tableDdl(name, schema, engine, catalog))].join('\n');
    }
    const { results, failures, notes } = await this.readAll(job, signal, (name, onProgress) =>
      this.health(name, { signal, onProgress }),
    );
    if (kind === 'plan') return [healthPlan(results, catalog), ...notes].join('\n');
    return healthPage(results, { failures, planLink });
  }

  /** One bad table does not hide the rest. */
  private async readAll<T>(
    { names, progressToken, failures: unlisted }: DocumentJob,
    signal: AbortSignal,
    read: (name: TableName, onProgress: StatisticsOptions['onProgress']) => Promise<T>,
  ): Promise<{ results: T[]; failures: DocumentJob['failures']; notes: string[] }> {
    const failures = [...unlisted];
    let [sum, told] = [0, 0];
    const results = await pLimit(TABLES_AT_ONCE).map(names, async (name) => {
      let share = 0;
      const onProgress = ({ done, total }: { done: number; total: number }): void => {
        const now = Math.max(share, done / Math.max(total, 1));
        [sum, share] = [sum + now - share, now];
        const percent = Math.round((100 * sum) / names.length);
        if (progressToken !== undefined && percent > told)
          void this.server.sendProgress(PERCENT_DONE, progressToken, (told = percent));
      };
      try {
        return [await read(name, onProgress)];
      } catch (error) {
        if (signal.aborted || names.length + unlisted.length === 1) throw error;
        failures.push({ table: qualifiedName(name), message: messageOf(error) });
        return [];
      } finally {
        onProgress({ done: 1, total: 1 });
      }
    });
    const notes = failures.map(({ table, message }) => comment(l10n.t('{0} could not be read: {1}', table, message)));
    return { results: results.flat(), failures, notes };
  }
}
