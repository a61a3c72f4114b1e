import type { Script, Step, Table } from '../../script/model';
import { writersIn, type Writer } from '../../script/writers';

/** A table to explain: its CREATE, and what the rest of the script makes of it. */
export interface ExplainedTable {
  readonly step: Step;
  /** As the CREATE writes it. */
  readonly name: string;
  /** After the script's ALTERs; and with the writers' hint and SETs, where all writers are alike. */
  readonly table: Table;
  readonly writers: readonly Writer[];
}

export function explainedTablesIn(script: Script): ExplainedTable[] {
  const latest = new Map<Table['definition'], { table: Table; at: number }>();
  const created: { step: Step; name: string; table: Table }[] = [];
  for (const step of script.steps) {
    const table = step.subject && step.tableStates[0]?.table;
    if (table?.owner !== 'paimon') continue;
    latest.set(table.definition, { table, at: step.start });
    if (step.statement.kind !== 'create-table') continue;
    created.push({ step, table, name: step.statement.name.parts.map(({ value }) => value).join('.') });
  }
  const byDefinition = new Map<Table['definition'], Writer[]>();
  for (const writer of [...writersIn(script).values()].flat()) {
    const { definition } = writer.access.stored;
    byDefinition
      .set(definition, byDefinition.get(definition) ?? [])
      .get(definition)
      ?.push(writer);
  }

  return created.map(({ step, name, table }) => {
    const stored = latest.get(table.definition) ?? { table, at: step.start };
    const writers = byDefinition.get(table.definition) ?? [];
    const last = writers.at(-1);
    const areAlike = writers.length === 1 || writers.every(({ access }) => !access.hint);
    return {
      step,
      name,
      writers,
      table: last && areAlike && last.step.start > stored.at ? last.access.table : stored.table,
    };
  });
}
