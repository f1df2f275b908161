/** @import { WrittenPosition } from "../study/types.js" */
import { inBrowser, inTab } from "../../../lib/storage.js";
import { mineFile } from "../study/notation.js";

const MOST_UNDOS = 100;

/** It has proved cells of both kinds, a deduction from two numbers, and risks that differ. */
export const EXAMPLE = {
  board: resized(["00001", "000012", "011101", "12F211"], 9, 7),
  mines: 12,
};

/**
 * What the page keeps: each tab has its own, and a new tab starts from the latest.
 * @param {string} name
 */
export function recall(name) {
  return inTab.get(`analysis/${name}`) ?? inBrowser.get(`analysis/${name}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  for (const memory of [inTab, inBrowser]) memory.set(`analysis/${name}`, value);
}

/** The position being worked on, and those before it. */
export class Workbench {
  /** @type {WrittenPosition} */
  position = recall("position") ?? EXAMPLE;
  /** @type {WrittenPosition[]} */
  #earlier = [];

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {WrittenPosition} position */
  change(position) {
    if (mineFile(position) === mineFile(this.position)) return;
    this.#earlier = [...this.#earlier, this.position].slice(-MOST_UNDOS);
    this.#keep(position);
  }

  undo() {
    this.#keep(this.#earlier.pop() ?? this.position);
  }

  /** @param {WrittenPosition} position */
  #keep(position) {
    this.position = position;
    remember("position", position);
  }
}

/**
 * Cut off, or padded with hidden cells, on the right and at the bottom.
 * @param {string[]} board
 * @param {number} columns
 * @param {number} rows
 */
export function resized(board, columns, rows) {
  return Array.from({ length: rows }, (_unused, row) =>
    (board[row] ?? "").slice(0, columns).padEnd(columns, "H"),
  );
}
