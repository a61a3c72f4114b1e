import type { WorkspaceEdit } from 'vscode-languageserver';
import { removeFromModeline, setModeline } from '../edits/modeline';
import { countPaimonStatements, editsInDocument } from '../features/analysis';
import { skippedStatements } from '../features/skipped';
import { describeTarget } from '../features/target-report';
import type { ResolvedTarget } from '../script/target-resolver';
import { withoutLinks } from './plain-text';
import {
  AUTO,
  SET_TARGET_REQUEST,
  TARGET_REQUEST,
  type SetTargetParams,
  type TargetParams,
  type TargetReport,
} from './protocol';
import type { Workspace } from './workspace';

const PARTS = ['paimon', 'engine'] as const;

/** Answers the status item: which target a document has, and the edit that changes it. */
export function serveTarget(workspace: Workspace): void {
  workspace.connection.onRequest(TARGET_REQUEST, async ({ uri }: TargetParams): Promise<TargetReport | null> => {
    const file = await workspace.file(uri);
    if (!file) return null;
    const { analysis } = file;
    const reasons = skippedStatements(analysis).map(({ reason }) => withoutLinks(reason));
    const { paimon, engine, note } = describeTarget(analysis.script.target);
    return {
      paimon: { ...paimon, source: withoutLinks(paimon.source) },
      engine: { ...engine, source: withoutLinks(engine.source) },
      note,
      beatsSettings: partsBeatingSettings(analysis.script.target),
      statements: countPaimonStatements(analysis),
      skipped: reasons.length > 0 ? { count: reasons.length, reasons: [...new Set(reasons)] } : undefined,
    };
  });
  workspace.connection.onRequest(SET_TARGET_REQUEST, async (params: SetTargetParams): Promise<WorkspaceEdit> => {
    const file = await workspace.file(params.uri);
    if (!file) return {};
    const { script } = file.analysis;
    const removed = PARTS.filter((part) => params[part] === AUTO);
    const changes = removed.length > 0 ? removeFromModeline(script, removed) : setModeline(script, params);
    const edits = editsInDocument(file.analysis, changes);
    return edits ? file.workspaceEdit(edits) : {};
  });
}

function partsBeatingSettings({ releaseClaim, engineClaim }: ResolvedTarget): TargetReport['beatsSettings'] {
  const claims = { paimon: releaseClaim, engine: engineClaim };
  return PARTS.filter((part) => ['modeline', 'syntax', 'config'].includes(claims[part]?.source ?? ''));
}
