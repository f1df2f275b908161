/** @import { Geometry } from "./geometry.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Viewport } from "./viewport.js" */
import { unsolved } from "./picture.js";

/** The keyboard's place on the board. It stays out of sight until it is used. */
export class Cursor {
  #shown = false;
  #grid;
  #geometry;
  #viewport;

  /**
   * @param {Grid} grid
   * @param {Geometry} geometry
   * @param {Viewport} viewport
   */
  constructor(grid, geometry, viewport) {
    this.#grid = grid;
    this.#geometry = geometry;
    this.#viewport = viewport;
    this.cell = geometry.cell([Math.ceil(geometry.columns / 2), Math.ceil(geometry.rows / 2)]);
    grid.board.addEventListener("focus", () => this.#shown || this.moveTo(this.cell));
    grid.board.addEventListener("pointerdown", (event) => {
      this.cell = grid.cellAt(event) ?? this.cell;
      this.#shown = false;
      grid.mark("cursor", []);
    });
  }

  /**
   * @param {number} cell
   * @param {"center" | "nearest"} [where]
   */
  moveTo(cell, where = "nearest") {
    const target = this.#grid.elementOf(cell);
    this.cell = cell;
    this.#shown = true;
    this.#grid.mark("cursor", [cell]);
    this.#grid.board.setAttribute("aria-activedescendant", target.id);
    this.#grid.board.focus({ preventScroll: true });
    this.#viewport.reveal(target, where);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  step(across, down) {
    this.moveTo(this.#geometry.step(this.cell, across, down));
  }

  /** Go round the unsolved places in reading order, past those that are already in sight. */
  toNextUnsolved() {
    const places = unsolved(this.#grid.picture, this.#geometry);
    const ahead = places.filter((cell) => cell > this.cell);
    const round = [...ahead, ...places.filter((cell) => cell <= this.cell)];
    const next =
      round.find((cell) => !this.#viewport.shows(this.#grid.elementOf(cell))) ?? round[0];
    if (next === undefined) return;
    this.#viewport.zoomToPlay();
    this.moveTo(next, "center");
  }
}
