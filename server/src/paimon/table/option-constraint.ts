// The commonest constraint: one option, which is a fault of some kind when a condition holds.
import type { OptionKey } from '../extracted/option-keys';
import type { Release } from '../releases';
import type { Condition } from './conditions';
import { NO_FAULTS, type Constraint, type Enforcement, type Fault, type TableContext } from './constraint';
import { atOptions } from './locations';
import type { ResolvedTable } from './resolved';

interface OptionFault<Kind> extends Fault {
  readonly key: OptionKey;
  readonly kind: Kind;
}

type Builder<Kind> = (
  kind: Kind,
  condition: Condition,
  enforced: readonly Enforcement[],
  releases?: readonly Release[],
) => Constraint<OptionFault<Kind>>;

interface Scope<Kind> extends Pick<Constraint, 'isForAnyType'> {
  /** Which tables a family of constraints is about. */
  readonly applies?: (kind: Kind, table: ResolvedTable, context: TableContext) => boolean;
}

export function optionConstraints<Kind>({ applies = () => true, ...rest }: Scope<Kind> = {}): Builder<Kind> {
  return (kind, { key, holds }, enforced, releases) => ({
    keys: [key],
    releases,
    enforced,
    faults: (table, context) =>
      applies(kind, table, context) && holds(table) ? [{ at: atOptions(key), key, kind }] : NO_FAULTS,
    ...rest,
  });
}
