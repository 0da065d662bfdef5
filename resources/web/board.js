import { distanceBetween, makeShape } from './dom.js';
import { Viewport } from './viewport.js';

/**
 * @typedef {import('./dom.js').Point} Place
 * @typedef {import('./engine.js').State} BoardState
 * @typedef {object} Setup
 * @property {string} name
 * @property {string} game This is for the engine.
 * @property {string} fingerprint
 * @property {string} board This and the sprites are the ids of pictures.
 * @property {Record<number, string>} sprites
 * @property {string} viewBox
 * @property {number} cellSize
 * @property {{name: string, x: number, y: number}[]} cells
 * @property {string[]} players
 * @property {string[]} kinds
 * @property {{text: string, share: number}[]} endings
 */

/**
 * @param {Setup} setup
 * @param {number} occupant
 */
export function nameOfPiece(setup, occupant) {
  return `${setup.players[occupant & 7] || 'Neutral'} ${setup.kinds[(occupant >> 3 & 31) - 1]}`;
}

/** The board shows a state, and turns taps, drags and keys into a choice among its actions. */
export class Board {
  /**
   * @param {SVGSVGElement} svg
   * @param {Setup} setup
   * @param {(actions: number[]) => void} choose Several actions may answer to the same taps.
   * @param {(text: string) => void} announce
   */
  constructor(svg, setup, choose, announce) {
    this.svg = svg;
    this.setup = setup;
    this.choose = choose;
    this.announce = announce;
    this.picked = /** @type {number[]} */ ([]);
    this.changed = /** @type {number[]} */ ([]);
    this.alerts = /** @type {number[]} */ ([]);
    this.occupants = /** @type {number[]} */ ([]);
    this.actions = /** @type {BoardState['actions']} */ ([]);
    this.cursor = -1;
    this.ground = makeShape('use', {});
    this.contents = makeShape('g', {});
    svg.append(this.ground, this.contents);
    let carried = -1;
    this.viewport = new Viewport(svg, {
      grab: (place) => {
        carried = this.cellAt(place);
        return this.actions.some(({picks}) => picks.length === 1 && picks[0] === carried);
      },
      drag: (place) => {
        this.picked = [carried];
        this.draw({cell: carried, place});
      },
      release: (place, hasTravelled) => {
        this.cursor = -1;
        if (place && !(hasTravelled && this.cellAt(place) === carried))
          this.tap(this.cellAt(place));
        this.draw();
      },
    });
    svg.addEventListener('keydown', (event) => this.press(event));
  }

  /** @param {Setup} setup */
  use(setup) {
    this.setup = setup;
    this.cursor = -1;
    this.ground.setAttribute('href', `#${setup.board}`);
    this.viewport.fit(setup.viewBox);
  }

  /**
   * @param {BoardState} state
   * @param {number[]} before These are the occupants before the last move.
   * @param {boolean} takesMoves
   */
  show(state, before, takesMoves) {
    this.occupants = state.occupants;
    this.changed = [...before.keys()].filter((cell) => before[cell] !== state.occupants[cell]);
    this.alerts = state.alerts;
    this.actions = takesMoves ? state.actions : [];
    const hopper = state.phase === 0 ? undefined : this.actions.find(({picks}) => picks.length > 0);
    this.picked = hopper ? hopper.picks : [];
    this.draw();
  }

  /** @param {Place} place */
  cellAt(place) {
    const distances = this.setup.cells.map((cell) => distanceBetween(cell, place));
    const least = Math.min(...distances);
    return least < 0.6 * this.setup.cellSize ? distances.indexOf(least) : -1;
  }

  /** @param {number[]} cells These must all be among an action's picks. */
  actionsPicking(cells) {
    return this.actions.filter(({picks}) => cells.every((cell) => picks.includes(cell)));
  }

  readyActions() {
    return this.actionsPicking(this.picked)
      .filter(({picks, target}) => picks.length === this.picked.length && target >= 0);
  }

  /** @param {number} cell */
  tap(cell) {
    const meant = this.readyActions().filter(({target}) => target === cell);
    if (meant.length > 0) {
      this.choose(meant.map((action) => this.actions.indexOf(action)));
      return;
    }
    const tries = this.picked.includes(cell) ? [] : [[...this.picked, cell], [cell]];
    this.picked = tries.find((cells) => this.actionsPicking(cells).length > 0) || [];
    const targets = this.readyActions().map(({target}) => this.setup.cells[target].name);
    if (this.picked.length > 0)
      this.announce(`Picked. It can go to ${[...new Set(targets)].join('; ')}`);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const {cells, cellSize} = this.setup;
    const way = /** @type {Record<string, number[]>} */ (
      {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]})[event.key];
    if (!way && event.key !== 'Enter' && event.key !== ' ')
      return;
    event.preventDefault();
    if (this.cursor >= 0 && !way) {
      this.tap(this.cursor);
    } else {
      const from = cells[this.cursor];
      // Of the cells that lie ahead, the nearest wins, and straying sideways counts twice.
      const costs = cells.map(({x, y}, cell) => {
        if (!from)
          return Math.abs(cell - (cells.length - 1) / 2);
        const isAhead = (x - from.x) * way[0] + (y - from.y) * way[1] > cellSize / 4;
        const stray = Math.abs((x - from.x) * way[1] - (y - from.y) * way[0]);
        return isAhead ? distanceBetween({x, y}, from) + stray : Infinity;
      });
      const least = Math.min(...costs);
      this.cursor = least < Infinity ? costs.indexOf(least) : this.cursor;
      const occupant = this.occupants[this.cursor];
      this.announce(`${cells[this.cursor].name}, ${occupant ? nameOfPiece(this.setup, occupant) : 'empty'}`);
    }
    this.draw();
  }

  /** @param {{cell: number, place: Place}} [carried] */
  draw(carried) {
    const {cells, cellSize, sprites} = this.setup;
    /** @type {(kind: string, size: number, marked: Iterable<number>) => Element[]} */
    const circles = (kind, size, marked) => [...new Set(marked)].map((cell) =>
      makeShape('circle', {class: kind, cx: cells[cell].x, cy: cells[cell].y, r: size * cellSize}));
    /** @type {(cell: number, place: Place) => Element} */
    const piece = (cell, {x, y}) => {
      const occupant = this.occupants[cell];
      return makeShape('use', {href: `#${sprites[occupant] || sprites[occupant & 255]}`, x, y});
    };
    const targets = this.readyActions().map(({target}) => target);
    const pickable = this.actionsPicking(this.picked).flatMap(({picks}) => picks);
    this.contents.replaceChildren(
      ...circles('changed', 0.49, this.changed),
      ...[...cells.keys()].filter((cell) => this.occupants[cell] && (!carried || cell !== carried.cell))
        .map((cell) => piece(cell, cells[cell])),
      ...circles('alert', 0.47, this.alerts),
      ...circles('pickable', 0.47, pickable.filter((cell) => !this.picked.includes(cell))),
      ...circles('picked', 0.47, this.picked),
      ...circles('target', this.picked.length > 0 ? 0.17 : 0.07, targets.filter((cell) => !this.occupants[cell])),
      ...circles('target taking', 0.47, targets.filter((cell) => this.occupants[cell])),
      ...circles('cursor', 0.55, this.cursor < 0 ? [] : [this.cursor]),
      ...(carried ? [piece(carried.cell, carried.place)] : []));
  }
}
