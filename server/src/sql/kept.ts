export const NONE: readonly never[] = [];

/** A list for the model to keep. One that grew by `push` has room for 17 items, and most hold two or three. */
export function kept<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}
