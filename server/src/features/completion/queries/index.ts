// Catalogs, databases, tables, columns and functions, wherever a statement names them.
import { formatName } from '../../../edits/names';
import type { Script, Step } from '../../../script/model';
import { wordSet } from '../../../sql/query/keywords';
import { hasMarker, holdsPaimon } from '../../markers';
import type { Completion, Completions } from '../completion';
import { fill, valueSlot } from '../slot';
import { definitionChoices } from './definitions';
import { nameSiteAt, type NameSite } from './name-site';
import type { NameChoice, NameChoices } from './name-choice';
import { tableChoices } from './tables';
import { valueChoices } from './values';

/** The words that can stand where a name is expected. Each is finished, though a longer name may start like it. */
const KEYWORDS =
  wordSet(`ALL AND ANY ARRAY AS BOTH CASE CATALOG CENTURY CUBE CURRENT DATE DAY DECADE DEFAULT DISTINCT DOW
  DOY ELSE END EPOCH EXISTS EXTENDED FALSE FROM GROUPING HAVING HOUR IF INTERVAL JOIN KEY LATERAL LEADING LIMIT LOCAL MAP
  MICROSECOND MILLISECOND MINUTE MONTH NANOSECOND NOT NULL ON OR QUARTER ROLLUP ROW SECOND SELECT SOME TABLE THEN TIME
  TIMESTAMP TRAILING TRUE UNBOUNDED UNION UNNEST VALUES WEEK WHEN WHERE WITH YEAR`);

/** @param trigger The character whose typing asked for the list, if any did. */
export function nameCompletions(script: Script, step: Step, offset: number, trigger: string): Completions | undefined {
  if (!['', '.', '`'].includes(trigger) || step.statement.kind === 'foreign') return undefined;
  const site = nameSiteAt(step, offset);
  const slot = site && valueSlot(site.word, offset, '');
  if (!slot || !isAboutPaimon(script, step, site)) return undefined;
  const { choices, mayBeUnlisted } = choicesAt(script, step, site);

  const typed = slot.typed.toLowerCase();
  const isKeyword = !slot.quote && site.qualifier.length === 0 && KEYWORDS.has(typed.toUpperCase());
  const isKnown = choices.some(({ name }) => name.toLowerCase() === typed);
  if (slot.end === offset && typed !== '' && (isKeyword || isKnown)) return undefined;
  const completions = slot.quote
    ? fill(
        slot,
        choices.filter(({ isBare, owner }) => !isBare && !owner).map((one) => ({ ...one, label: one.name })),
      )
    : { start: slot.start, end: slot.end, isInText: false, items: choices.map((one) => written(one, step)) };
  return { ...completions, isFinished: typed !== '' && mayBeUnlisted(typed), needsMarker: 'none' };
}

function choicesAt(script: Script, step: Step, site: NameSite): NameChoices {
  if (/^(?:catalog|database|table|target)$/.test(site.kind)) return tableChoices(script, step, site);
  return step.query ? valueChoices(step, site) : definitionChoices(step, site);
}

/** The marker must be in this file, since a project also holds the SQL of other databases. */
function isAboutPaimon(script: Script, step: Step, { qualifier: [first] }: NameSite): boolean {
  if (hasMarker(script, step, 'file')) return true;
  const catalog = first === undefined ? undefined : script.environment.project?.catalog(first);
  return !!catalog && holdsPaimon(catalog);
}

function written({ name, owner, isBare, ...choice }: NameChoice, { targets }: Step): Completion {
  const text = isBare ? name : formatName(name, targets);
  if (owner === undefined) return { ...choice, label: name, pieces: [text] };
  return { ...choice, label: `${owner}.${name}`, filterText: name, pieces: [`${formatName(owner, targets)}.${text}`] };
}
