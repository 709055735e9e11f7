/** Finds the weights for which rows of terms best add up to their values, by the normal equations. */
export class LeastSquares {
  /** Each row ends in its right-hand side. */
  private readonly rows: Float64Array[];

  constructor(private readonly size: number) {
    this.rows = Array.from({ length: size }, () => new Float64Array(size + 1));
    // Keeps the system solvable when the rows leave a weight open.
    for (let index = 0; index < size; index++) this.restrain(index, 1e-9);
  }

  add(terms: readonly number[], value: number): void {
    for (let row = 0; row < this.size; row++) {
      const sums = this.rows[row];
      for (let column = 0; column < this.size; column++) sums[column] += terms[row] * terms[column];
      sums[this.size] += terms[row] * value;
    }
  }

  /** Pulls one weight toward zero. */
  restrain(index: number, strength: number): void {
    this.rows[index][index] += strength;
  }

  /** Call it once. The matrix is positive definite, so it needs no pivoting. */
  solve(): number[] {
    const { rows, size } = this;
    for (let pivot = 0; pivot < size; pivot++) {
      for (let row = 0; row < size; row++) {
        const factor = row === pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
        for (let column = pivot; column <= size; column++) rows[row][column] -= factor * rows[pivot][column];
      }
    }
    return rows.map((row, index) => row[size] / row[index]);
  }
}
