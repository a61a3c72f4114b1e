import type { Release } from '../../paimon/releases';
import type { Finding } from '../../rules/findings';

/** From an older release to a newer one. */
export interface Upgrade {
  readonly from: Release;
  readonly to: Release;
}

/** One thing that an upgrade changes. `rule` is a rule's id, or the kind of a change that no rule reports. */
export interface UpgradeChange extends Omit<Finding, 'dependsOnTarget' | 'assumesSetup'> {
  /** Set where the message is the same for many places: the name of this one, such as a table's. */
  readonly subject?: string;
}
