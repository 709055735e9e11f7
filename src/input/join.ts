/**
 * The greater of two values in a total order. Any merge that is built part by part from this is commutative,
 * associative and idempotent: it is the join of a semilattice, as in a state-based CRDT.
 */
export function greater<T>(one: T, other: T, rankOf: (value: T) => readonly (number | boolean)[] = () => []): T {
  if (one === undefined || other === undefined) return one ?? other;
  const [mine, theirs] = [rankOf(one), rankOf(other)];
  const at = mine.findIndex((rank, index) => rank !== theirs[index]);
  // A tie may be broken in any way, as long as it is always the same way.
  const isGreater = at < 0 ? JSON.stringify(one) >= JSON.stringify(other) : mine[at] > theirs[at];
  return isGreater ? one : other;
}
