// A view over other connectors' tables is part of a Paimon job once a statement of Paimon's reads it.
import { memoize } from '../sql/memoize';
import type { Step } from './model';
import type { View } from './query/model';

/** The same object each time, so that its findings stay cached. */
const asPaimons = memoize((step: Step): Step => ({ ...step, owner: 'paimon' }));

function isOtherView({ view, owner }: Step): boolean {
  return !!view && owner !== 'paimon';
}

export function withFeedingViews(steps: readonly Step[]): readonly Step[] {
  if (!steps.some(isOtherView)) return steps;
  const read = new Set<View | undefined>();
  return steps
    .toReversed()
    .map((step) => {
      const own = isOtherView(step) && read.has(step.view?.view) ? asPaimons(step) : step;
      if (own.owner === 'paimon') for (const { stored } of own.accesses) if (stored.view) read.add(stored.view);
      return own;
    })
    .reverse();
}
