import fc from 'fast-check';

/** `npm run fuzz` sets these. Without them the runs are few, and the same each time. */
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** Checks a property with as many runs in `npm test`, and more in `npm run fuzz`. */
export function holds(runs, arbitrary, check) {
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { seed, numRuns: runs * SCALE, includeErrorInReport: true },
  );
}
