import * as l10n from '@vscode/l10n';
import { keyIn } from '../../paimon/options';
import { effectiveValue, type EffectiveValue } from '../../script/derived-defaults';
import type { Option, Script, Table } from '../../script/model';
import { bucketMode, hasPrimaryKey, isAppendTable, waitsForLookup } from '../../script/table-traits';
import { assumedTarget, releasesIn, type Target } from '../../script/target';
import { MappedText } from '../../sql/mapped-text';
import { NOWHERE } from '../../sql/span';
import { engineName, sentences, shown } from '../../wording/phrases';
import { presetsFor, type Preset } from '../presets';
import { kindOfTable, newFiles, whoCompacts, whoExpires } from './behaviour';
import { headline, needsCompactionJob, thresholdsOf, type Thresholds } from './headline';
import type { ExplainedTable } from './explained-tables';

/** All in plain text: each renderer escapes it for its own medium. */
export interface Explanation {
  readonly name: string;
  readonly headline: string;
  readonly target: string;
  readonly sections: readonly { readonly heading: string; readonly text: string }[];
  readonly options: readonly { readonly key: string; readonly value: string; readonly origin: string }[];
  /** The table as it is, then under each preset that would change it. */
  readonly thresholds: readonly (Thresholds & { readonly label: string })[];
  readonly presets: readonly { readonly name: string; readonly changes: readonly string[]; readonly cost: string }[];
}

export function explain(script: Script, subject: ExplainedTable): Explanation {
  const { name, table, step } = subject;
  const target = assumedTarget(step.targets);
  const { release } = target;
  const presets = presetsFor(table, step.targets).filter(({ changes }) => changes.length > 0);
  const sections = [
    [l10n.t('The table'), kindOfTable(subject, target)] as const,
    [l10n.t('Compaction'), whoCompacts(script, subject, target)] as const,
    [l10n.t('Snapshots'), whoExpires(subject, target)] as const,
    [l10n.t('New files'), newFiles(script, subject, target)] as const,
  ];
  const variants = [
    { label: l10n.t('Now'), table },
    ...presets.map((preset) => ({ label: preset.name, table: withPreset(table, preset) })),
  ];
  return {
    name: shown(name),
    headline: headline(table, release),
    target:
      releasesIn(step.targets).length === 1
        ? l10n.t('For Paimon {0} on {1}.', release, engineName(target.engine))
        : l10n.t('For Paimon {0} on {1}, the newest of the possible releases.', release, engineName(target.engine)),
    sections: sections.map(([heading, parts]) => ({ heading, text: sentences(...parts) })).filter(({ text }) => text),
    options: compactionOptions(table, target),
    thresholds: variants.flatMap(({ label, table: variant }) => {
      const thresholds = needsCompactionJob(variant, release) ? undefined : thresholdsOf(variant, release);
      return thresholds ? [{ label, ...thresholds }] : [];
    }),
    presets: presets.map(({ name: preset, changes, cost }) => ({
      name: preset,
      cost,
      changes: changes.flatMap(([key, value]) => {
        const now = effectiveValue(table, key, release, target.mode)?.text;
        // A preset also sets what only the older of the possible releases need.
        return now === value ? [] : `${key}: ${shown(now ?? '?')} → ${value}`;
      }),
    })),
  };
}

function withPreset(table: Table, { changes }: Preset): Table {
  const options = changes.map(([name, text]): Option => {
    const [key, value] = [name, text].map((part) => new MappedText(part, NOWHERE.start, NOWHERE.end)) as [
      MappedText,
      MappedText,
    ];
    return {
      ...NOWHERE,
      key,
      value,
      scope: 'table',
      place: 'create',
      entry: { ...NOWHERE, key, value, equals: undefined },
    };
  });
  return { ...table, options: table.options.with(options) };
}

function compactionOptions(table: Table, { release, mode }: Target): Explanation['options'] {
  const keys = [
    ...['bucket', 'write-only', 'target-file-size'],
    ...(bucketMode(table, release) === 'dynamic' ? ['dynamic-bucket.target-row-num'] : []),
    ...(hasPrimaryKey(table)
      ? ['num-sorted-run.compaction-trigger', 'num-sorted-run.stop-trigger', 'sort-spill-threshold']
      : []),
    ...(hasPrimaryKey(table) ? ['write-buffer-size', 'write-buffer-spillable', 'changelog-producer'] : []),
    ...(waitsForLookup(table, release) ? ['lookup-wait'] : []),
    ...(isAppendTable(table) ? ['compaction.min.file-num', 'compaction.max.file-num'] : []),
    ...['full-compaction.delta-commits', 'compaction.optimization-interval'],
    ...['snapshot.time-retained', 'snapshot.num-retained.min', 'snapshot.expire.execution-mode'],
  ];
  return keys.flatMap((key) => {
    const written = table.options.in(release).get(key);
    const value =
      effectiveValue(table, key, release, mode) ??
      (written?.value && { text: written.value.value, origin: 'set' as const, option: written });
    return value
      ? [{ key: keyIn('table', key, release) ?? key, value: shown(value.text), origin: originOf(value) }]
      : [];
  });
}

function originOf({ origin, option }: EffectiveValue): string {
  if (origin === 'default') return l10n.t('default');
  if (origin === 'derived') return l10n.t('default, worked out for this table');
  if (origin === 'raised') return l10n.t('raised to the compaction trigger');
  switch (option?.place) {
    case 'catalog':
      return l10n.t("the catalog's table-default");
    case 'alter':
      return 'ALTER TABLE';
    case 'hint':
      return l10n.t("the writer's hint");
    case 'session':
      return 'SET';
    default:
      return 'CREATE TABLE';
  }
}
