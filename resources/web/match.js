import { Engine } from './engine.js';

/** A match is a game in progress: its actions, the state after each, and what the tester said about them. */
export class Match {
  /**
   * It gives null if one of the actions is not legal.
   * @param {WebAssembly.Module} module
   * @param {import('./board.js').Setup} setup
   * @param {number[]} actions
   */
  static async replay(module, setup, actions) {
    const match = new Match(await Engine.start(module, setup.game), setup);
    return actions.every((action) => match.make(action)) ? match : null;
  }

  /**
   * @param {Engine} engine
   * @param {import('./board.js').Setup} setup
   */
  constructor(engine, setup) {
    this.engine = engine;
    this.setup = setup;
    this.state = engine.state();
    this.actions = /** @type {number[]} */ ([]);
    this.earlier = /** @type {import('./engine.js').State[]} */ ([]);
    /** These are by the number of moves that had been made. */
    this.comments = /** @type {string[]} */ ([]);
  }

  /** @param {number} action */
  make(action) {
    if (action >= this.state.actions.length || !this.engine.make(action))
      return false;
    this.actions.push(action);
    this.earlier.push({...this.state, actions: []});
    this.state = this.engine.state();
    return true;
  }

  undo() {
    this.engine.calls.undo();
    this.actions.pop();
    this.earlier.pop();
    this.state = this.engine.state();
    this.comments.splice(this.engine.record().length + 1);
  }

  /** Players keep the number of the seat that they began in, even if they swap sides. */
  playerToMove() {
    const {seat, swapped} = this.state;
    return swapped && seat < 2 ? 1 - seat : seat;
  }

  occupantsBeforeLastTurn() {
    const last = this.earlier[this.earlier.length - 1];
    return (this.earlier.find(({turn}) => turn === last.turn) || this.state).occupants;
  }

  /** This gives a headline and the reason for it. */
  standing() {
    const {state, setup: {players, endings}} = this;
    /** @param {number} seats */
    const named = (seats) => players.filter((_, seat) => seats >> seat & 1);
    if (!state.over) {
      const mover = players[state.seat];
      const headline = state.actions.length === 0 ? `${mover} has no move, and the rules do not say what happens then`
        : `${mover} to play${state.alerts.length > 0 ? ', in check' : ''}`;
      const notes = [state.out ? `Out: ${named(state.out).join(', ')}.` : '', state.swapped ? 'Sides swapped.' : ''];
      return [headline, notes.join(' ').trim()];
    }
    const winners = named(state.winners), ending = endings[state.ending] || {text: '', share: -1};
    if (ending.share >= 0)
      return [`The point is shared, and ${players[state.subject]} gets ${ending.share}% of it`, ending.text];
    const verb = winners.length === 1 ? 'wins' : 'win';
    return [winners.length === 0 ? 'The game is drawn' : `${winners.join(' and ')} ${verb}`, ending.text];
  }

  /** The studio opens this as a diagram. */
  text() {
    const tag = `[Setup "${this.setup.name.replace(/["\\]/g, '\\$&')}"]`;
    return ['', ...this.engine.record()].map((move, index) => {
      const comment = (this.comments[index] || '').trim().replace(/}(?=})/g, '} ');
      return `${move || `${tag}\n`}${comment && ` {{ ${comment} }}`}`.trimEnd();
    }).join('\n').concat('\n');
  }
}
