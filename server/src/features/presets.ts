// Sets of options that trade read speed for writes that never wait for compaction.
import * as l10n from '@vscode/l10n';
import type { KeyValue } from '../edits/options';
import { holds } from '../paimon/behaviour';
import type { OptionKey } from '../paimon/extracted/option-keys';
import { LOOKUP_WAIT_IN_CORE } from '../paimon/jobs/writes';
import { keyIn } from '../paimon/options';
import type { Release } from '../paimon/releases';
import { noCompaction } from '../paimon/table/compaction';
import type { Table } from '../script/model';
import { resolveTable } from '../script/table-schema';
import { releasesIn, type Target, type Targets } from '../script/target';
import { sentences } from '../wording/phrases';

export interface Preset {
  readonly id: 'async-compaction' | 'high-throughput';
  readonly name: string;
  /** What it would set on this table, under the keys that the target reads. Empty if the table has it already. */
  readonly changes: readonly KeyValue[];
  /** Those changes, and the options of the preset that the table has already. */
  readonly all: readonly KeyValue[];
  /** What the table pays for it, in whole sentences. */
  readonly cost: string;
}

/** A value, and the releases in which it does something on this table. */
interface PresetOption {
  readonly key: OptionKey;
  readonly value: string;
  readonly releases: readonly Release[];
}

const NEVER_STALL = String(2 ** 31 - 1);

/** The presets that fit a table: one with a primary key, whose writers compact. */
export function presetsFor(table: Table, targets: Targets): Preset[] {
  const releases = releasesIn(targets);
  const mayCompact = (target: Target): boolean => !noCompaction(resolveTable(table, target.release), target);
  if (!table.primaryKey?.length || !targets.every(mayCompact)) return [];

  const mayWait = releasesIn(
    targets.filter(({ release, engine }) => engine === 'flink' || holds(LOOKUP_WAIT_IN_CORE, release)),
  );
  const waiting = mayWait.filter((release) => resolveTable(table, release).waitsForLookup);
  // A batch job may leave an expiry in the background unfinished.
  const streaming = releasesIn(targets.filter(({ mode }) => mode === 'streaming'));
  const asynchronous = (spillThreshold: string): PresetOption[] => [
    { key: 'num-sorted-run.stop-trigger', value: NEVER_STALL, releases },
    { key: 'sort-spill-threshold', value: spillThreshold, releases },
    { key: 'lookup-wait', value: 'false', releases: waiting },
  ];
  const lag =
    waiting.length > 0 ? [l10n.t('Results that need a compaction, such as the changelog, become visible later.')] : [];

  return [
    {
      id: 'async-compaction',
      name: l10n.t('Async compaction'),
      ...optionsFor(table, asynchronous('10')),
      cost: sentences(
        l10n.t('Sorted runs pile up during write peaks, and reads are slower until compaction catches up.'),
        ...lag,
      ),
    },
    {
      id: 'high-throughput',
      name: l10n.t('High throughput'),
      ...optionsFor(table, [
        ...asynchronous('5'),
        { key: 'write-buffer-spillable', value: 'true', releases },
        { key: 'snapshot.expire.execution-mode', value: 'async', releases: streaming },
      ]),
      cost: sentences(
        l10n.t(
          'Sorted runs pile up during write peaks, and writes, merges and reads use more local disk in place of memory.',
        ),
        ...lag,
      ),
    },
  ];
}

function optionsFor(table: Table, wanted: readonly PresetOption[]): Pick<Preset, 'changes' | 'all'> {
  const all = wanted.flatMap((one): KeyValue[] => {
    const changes = changesFor(table, [one]);
    const written = one.releases.length > 0 ? table.options.written(one.key) : undefined;
    return changes.length === 0 && written?.value?.value.toLowerCase() === one.value
      ? [[written.key.value, one.value]]
      : changes;
  });
  return { changes: changesFor(table, wanted), all };
}

function changesFor({ options }: Table, wanted: readonly PresetOption[]): KeyValue[] {
  return wanted.flatMap(({ key, value, releases }): KeyValue[] => {
    const isMet = releases.every((release) => options.in(release).text(key)?.toLowerCase() === value);
    const written = options.written(key);
    if (isMet || written?.value?.isUnknown) return [];
    // Where the possible releases disagree on the name, each gets its own, unless the author has chosen one.
    const names = new Set(releases.flatMap((release) => keyIn('table', key, release) ?? []));
    if (!written || names.size === 1) return [...names].map((name): KeyValue => [name, value]);
    return written.value?.value.toLowerCase() === value ? [] : [[written.key.value, value]];
  });
}
