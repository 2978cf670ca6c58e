/** Choosing by several measures, of which the first that tells two things apart decides. */

/**
 * The first of the items with the highest merit.
 * @template T @param {T[]} items @param {(item: T) => (number | boolean)[]} merit
 */
export function best(items, merit) {
  const rated = items.map((item) => ({ item, marks: merit(item).map(Number) }));
  rated.sort((a, b) => b.marks.map((mark, index) => mark - a.marks[index]).find(Boolean) ?? 0);
  return rated[0].item;
}
