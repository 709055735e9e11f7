/** Finds the weights for which rows of terms best add up to their values, by the normal equations. */
export class LeastSquares {
  /** Row by row. Each ends in its right-hand side. */
  private readonly sums: number[];

  constructor(private readonly size: number) {
    this.sums = new Array(size * (size + 1)).fill(0);
    // Keeps the system solvable when the rows leave a weight open.
    for (let index = 0; index < size; index++) this.restrain(index, 1e-9);
  }

  add(terms: readonly number[], value: number): void {
    const { sums, size } = this;
    for (let row = 0, at = 0; row < size; row++) {
      for (let column = 0; column < size; column++) sums[at++] += terms[row] * terms[column];
      sums[at++] += terms[row] * value;
    }
  }

  /** Pulls one weight toward zero, as in ridge regression. */
  restrain(index: number, strength: number): void {
    this.sums[index * (this.size + 2)] += strength;
  }

  /** Gauss-Jordan elimination in place, so call it once. The matrix is positive definite, and needs no pivoting. */
  solve(): number[] {
    const { sums, size } = this;
    const at = (row: number, column: number): number => row * (size + 1) + column;
    for (let pivot = 0; pivot < size; pivot++) {
      for (let row = 0; row < size; row++) {
        if (row === pivot) continue;
        const factor = sums[at(row, pivot)] / sums[at(pivot, pivot)];
        for (let column = pivot; column <= size; column++) sums[at(row, column)] -= factor * sums[at(pivot, column)];
      }
    }
    return Array.from({ length: size }, (_, row) => sums[at(row, size)] / sums[at(row, row)]);
  }
}
