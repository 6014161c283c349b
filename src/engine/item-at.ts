/** For a position that the caller knows to be filled. Unlike `items[at]!`, a mistake is reported where it is made. */
export function itemAt<Item>(items: ArrayLike<Item>, at: number): Item {
  const item = items[at < 0 ? items.length + at : at];
  if (item === undefined) throw new RangeError(`There is no item ${at} among ${items.length}.`);
  return item;
}
