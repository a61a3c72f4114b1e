// Moves what was read of a statement to where an edit before it has put its text.
import { MappedText } from '../../sql/mapped-text';
import type { Statement } from '../../sql/syntax';
import type { Step } from '../model';

/** All the fields of the syntax and the model that hold offsets. */
interface Place {
  start: number;
  end: number;
  clauseOffset?: number;
  offsets?: number[] | undefined;
}

export interface Places {
  /** Most are texts. A loop that meets one class alone is several times faster. */
  readonly texts: readonly Place[];
  readonly spans: readonly Place[];
  /** The few that have an offset beside their start and end. */
  readonly others: readonly Place[];
}

/** They lead to facts of Paimon's, or to what other statements define. */
const LEADS_ELSEWHERE = new Set([
  'targets',
  'variant',
  'parameters',
  'releases',
  'catalog',
  'table',
  'stored',
  'writing',
]);

/** Every object of a statement, or of its step, that stands in its text. Those of earlier statements are left out. */
export function placesIn(statement: Statement, root: Statement | Step = statement): Places {
  // An odd space before a statement is its flaw too.
  const from = statement.flaws.reduce((first, { start }) => Math.min(first, start), statement.start);
  const spans: Place[] = [];
  const seen = new Set<unknown>();
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null || seen.has(value)) return;
    seen.add(value);
    if (Array.isArray(value) || value instanceof Map) return value.forEach(visit);
    const place = value as Partial<Place> & Record<string, unknown>;
    if (place.start !== undefined && place.start < from) return;
    if (place.start !== undefined) spans.push(place as Place);
    for (const field in place) if (!LEADS_ELSEWHERE.has(field)) visit(place[field]);
  };
  visit(root);
  // Only a new table has places of its own: its catalog's defaults, and the keys that an option names.
  if (statement.kind === 'create-table' && 'tableStates' in root) visit(root.tableStates[0]?.table);
  return {
    texts: spans.filter((span) => span instanceof MappedText),
    spans: spans.filter((span) => !(span instanceof MappedText)),
    others: spans.filter(({ clauseOffset, offsets }) => clauseOffset !== undefined || offsets),
  };
}

export function moveSpans(spans: readonly Place[], distance: number): void {
  for (const span of spans) {
    span.start += distance;
    span.end += distance;
  }
}

export function move({ texts, spans, others }: Places, distance: number): void {
  for (const text of texts) {
    text.start += distance;
    text.end += distance;
  }
  moveSpans(spans, distance);
  for (const place of others) {
    if (place.clauseOffset !== undefined) place.clauseOffset += distance;
    place.offsets &&= place.offsets.map((offset) => offset + distance);
  }
}
