// A game of pairs that stands in for yours. It knows nothing of Pelman.
export class Pairs {
  /** @param {string[][]} grid */
  constructor(grid) {
    this.grid = grid.map((row) => row.map((symbol) => ({ symbol, up: false })));
    this.first = null;
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {void}
   */
  flip(row, col) {
    const card = this.grid[row]?.[col];
    if (!card || card.up) return;
    card.up = true;
    if (!this.first) {
      this.first = card;
      return;
    }
    if (card.symbol !== this.first.symbol) {
      card.up = false;
      this.first.up = false;
    }
    this.first = null;
  }

  /** @returns {boolean} */
  get over() {
    return this.grid.flat().every((card) => card.up);
  }
}
