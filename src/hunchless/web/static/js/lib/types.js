/**
 * The shapes of the server's JSON.
 *
 * @typedef {object} Settings
 * @property {string} language
 * @property {string} theme
 * @property {string} clue_style
 * @property {number} long_press_ms
 * @property {boolean} sound
 *
 * @typedef {object} Duel
 * @property {"link" | "same-device" | "bot"} opponent
 * @property {string | null} strength
 * @property {boolean} joined
 * @property {{won: number, lost: number, drawn: number}} score
 * @property {string | null} rematch
 *
 * @typedef {object} View
 * @property {string} id
 * @property {string} game
 * @property {string | null} level
 * @property {number} n
 * @property {number} version
 * @property {boolean} practice
 * @property {boolean} begun
 * @property {boolean} assisted
 * @property {boolean} hints
 * @property {string | null} counts_as
 * @property {Duel | null} duel
 * @property {"waiting" | "playing" | "paused" | "over"} status
 * @property {"won" | "lost" | "drawn" | null} result
 *
 * @typedef {{guess: string, exact: number | null, misplaced: number | null}} Row
 *
 * @typedef {View & {
 *   pegs: number, colours: number, max_rows: number, rows: Row[], secret: string | null,
 * }} CodeView
 *
 * @typedef {"white" | "black"} Side
 *
 * @typedef {CodeView & {
 *   duel: Duel, side: Side, turn: Side | null, own_secret: string | null,
 *   opponent_ready: boolean, opponent_rows: Row[], resigned: Side | null,
 * }} LogikView
 *
 * @typedef {View & {
 *   size: [number, number], mines: number, board: string[] | null, mines_left: number,
 *   elapsed_ms: number, start: [number, number] | null, exploded: [number, number][],
 *   layout: string[] | null, no_guess: boolean,
 * }} MineView
 *
 * @typedef {object} Tally
 * @property {string} game
 * @property {string} level
 * @property {number} streak
 * @property {Record<string, number>} rows_per_win
 * @property {{elapsed_ms: number, game_id: string}[]} best_times
 */

export {};
