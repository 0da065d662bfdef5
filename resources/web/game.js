import { Board, nameOfPiece } from './board.js';
import { find, makeButton, makeShape, setFragment } from './dom.js';
import { bytesOf } from './engine.js';
import { codeOf, readCode } from './game_code.js';
import { Match } from './match.js';
import { startSteppers } from './stepper.js';

/** @type {{title: string, setups: import('./board.js').Setup[], firstSetup: number, engine: string, worker: string}} */
const page = JSON.parse(find('#data', HTMLElement).textContent || '');
/** A seat's level is its place here, and the engine's strengths are one less. */
const levels = ['A person', 'Computer: random', 'Computer: easy', 'Computer: medium', 'Computer: hard'];
const storageKey = `hexfolio ${page.setups.map(({fingerprint}) => fingerprint).join('')}`;
const commentBox = find('#comment', HTMLTextAreaElement);

/** @type {(id: string, text: string) => void} */
const write = (id, text) => {
  find(`#${id}`, HTMLElement).textContent = text;
};

/** @returns {{code?: string, seats?: number[], comments?: string[]}} */
function remembered() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) || '{}');
  } catch (error) {
    // A browser may refuse storage to a file or a frame. The link still keeps the moves.
    return {};
  }
}

class Table {
  /**
   * @param {WebAssembly.Module} module
   * @param {Match} match
   */
  constructor(module, match) {
    this.module = module;
    this.match = match;
    this.seats = remembered().seats || [0, 3, 3, 3, 3, 3];
    this.board = new Board(find('#board', SVGSVGElement), match.setup, (actions) => this.choose(actions),
      (text) => write('spoken', text));
    this.workerAddress = URL.createObjectURL(new Blob([page.worker], {type: 'text/javascript'}));
    this.worker = new Worker(this.workerAddress);
    this.isThinking = false;
    this.pause = 0;
  }

  code() {
    return codeOf(this.match.setup.fingerprint, this.match.actions);
  }

  /** @param {Match} match */
  begin(match) {
    this.match = match;
    this.board.use(match.setup);
    find('#setup', HTMLSelectElement).selectedIndex = page.setups.indexOf(match.setup);
    find('#seats', HTMLElement).replaceChildren(...match.setup.players.map((name, seat) => {
      const label = document.createElement('label'), menu = document.createElement('select');
      menu.append(...levels.map((level) => new Option(level)));
      menu.selectedIndex = this.seats[seat];
      menu.addEventListener('change', () => {
        this.seats[seat] = menu.selectedIndex;
        this.show();
      });
      label.append(name, menu);
      return label;
    }));
    this.show();
  }

  /**
   * A code that cannot be played leaves the game as it is.
   * @param {string} text
   */
  async open(text) {
    const read = readCode(text);
    const setup = read && page.setups.find(({fingerprint}) => fingerprint === read.fingerprint);
    const match = read && setup && await Match.replay(this.module, setup, read.actions);
    if (!match) {
      write('notice', read && !setup ? 'That game was played by other rules than this page has, so it was not opened.'
        : 'That link or code is damaged, so it was not opened. Ask for it again.');
      return false;
    }
    const {code, comments = []} = remembered(), known = readCode(code || '');
    const goesOn = known && known.fingerprint === match.setup.fingerprint &&
      known.actions.every((action, index) => action === match.actions[index]);
    match.comments = goesOn ? comments : [];
    // A move that someone else has sent is answered by a person.
    if (code !== codeOf(match.setup.fingerprint, match.actions))
      this.seats.fill(0);
    write('notice', '');
    this.begin(match);
    return true;
  }

  /** @param {number[]} actions */
  choose(actions) {
    if (actions.length > 1) {
      this.offer(actions);
      return;
    }
    write('notice', '');
    this.match.make(actions[0]);
    this.show();
  }

  /** @param {number[]} actions */
  offer(actions) {
    const {state, setup, engine} = this.match;
    find('#choices', HTMLElement).replaceChildren(...actions.map((index) => {
      const {verb, code} = state.actions[index];
      const names = [`Promote to ${setup.kinds[(code >> 3) - 1]}`, 'End the move', 'Pass', 'Swap', 'Swap sides'];
      const firstWithButton = 6;
      return makeButton(names[verb - firstWithButton] || engine.describe(index), () => this.choose([index]));
    }));
  }

  takeBack() {
    const isPersonsTurn = () => this.seats[this.match.playerToMove()] === 0 && this.match.state.phase === 0;
    while (this.match.actions.length > 0) {
      this.match.undo();
      if (isPersonsTurn())
        break;
    }
    this.show();
  }

  remember() {
    try {
      localStorage.setItem(storageKey,
        JSON.stringify({code: this.code(), seats: this.seats, comments: this.match.comments}));
    } catch (error) {
      write('storage', 'This browser will not keep your comments over a reload. Save the game to keep them.');
    }
  }

  show() {
    const {match, match: {state, setup}} = this;
    const level = state.over || state.actions.length === 0 ? -1 : this.seats[match.playerToMove()];
    const [headline, reason] = match.standing(), moves = match.engine.record();
    const last = moves.length > 0 ? `Last move: ${moves[moves.length - 1].replace(/->/g, '→')}` : '';
    this.board.show(state, match.occupantsBeforeLastTurn(), level === 0);
    this.offer(level === 0 ? [...state.actions.keys()].filter((index) => state.actions[index].target < 0) : []);
    document.body.dataset.waitsFor = level < 0 ? 'nobody' : level === 0 ? 'person' : 'computer';
    write('standing', level > 0 ? `${headline}, and thinking…` : headline);
    write('reason', reason);
    write('last', last);
    write('reserves', state.reserves.flatMap((code, index) =>
      index % 2 === 0 ? [`${nameOfPiece(setup, code)} in reserve: ${state.reserves[index + 1]}`] : []).join(' · '));
    const shown = state.over ? Math.log2(state.winners & -state.winners) : state.seat;
    const token = find('#token', SVGSVGElement), reach = setup.cellSize / 2;
    token.setAttribute('viewBox', `${-reach} ${-reach} ${2 * reach} ${2 * reach}`);
    token.replaceChildren(...(shown >= 0 ? [makeShape('use', {href: `#${setup.sprites[8 | shown]}`})] : []));
    find('#take-back', HTMLButtonElement).disabled = moves.length === 0;
    find('#code', HTMLInputElement).value = this.code();
    commentBox.value = match.comments[moves.length] || '';
    setFragment(this.code());
    this.remember();
    this.think(level);
  }

  /** @param {number} level With none above 0, it only stops the thinking that is under way. */
  think(level) {
    window.clearTimeout(this.pause);
    this.worker.onmessage = null;
    if (this.isThinking) {
      this.worker.terminate();
      this.worker = new Worker(this.workerAddress);
    }
    this.isThinking = level > 0;
    if (level <= 0)
      return;
    // An instant reply is hard to follow.
    const due = performance.now() + (matchMedia('(prefers-reduced-motion)').matches ? 0 : 450);
    this.worker.onmessage = (/** @type {MessageEvent<number>} */ {data}) => {
      this.isThinking = false;
      this.pause = window.setTimeout(() => {
        if (data >= 0 && this.match.make(data))
          this.show();
      }, due - performance.now());
    };
    this.worker.postMessage({engine: page.engine, game: this.match.setup.game, actions: this.match.actions,
      strength: level - 1, seed: Math.floor(Math.random() * 2 ** 31)});
  }
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    write('notice', 'Copied.');
  } catch (error) {
    write('notice', 'This browser does not let the page copy. Select the code, or save the game.');
  }
}

/** @param {Table} table */
function connectControls(table) {
  /** @type {(id: string, run: () => void) => void} */
  const onClick = (id, run) => find(`#${id}`, HTMLElement).addEventListener('click', run);
  const setups = find('#setup', HTMLSelectElement), rules = find('#rules', HTMLElement);
  const startAfresh = async () => {
    const isUnderWay = table.match.actions.length > 0 && !table.match.state.over;
    const match = (!isUnderWay || confirm('Give up this game and start another?')) &&
      await Match.replay(table.module, page.setups[setups.selectedIndex], []);
    table.begin(match || table.match);
  };
  setups.append(...page.setups.map(({name}) => new Option(name)));
  find('#setup-row', HTMLElement).hidden = page.setups.length < 2;
  setups.addEventListener('change', startAfresh);
  onClick('new-game', startAfresh);
  onClick('take-back', () => table.takeBack());
  onClick('show-rules', () => {
    find('#table', HTMLElement).hidden = rules.hidden;
    rules.hidden = !rules.hidden;
    write('show-rules', rules.hidden ? 'Rules' : 'Back to the game');
  });
  onClick('copy-link', () => copyText(location.href));
  onClick('copy-code', () => copyText(table.code()));
  onClick('copy-game', () => copyText(table.match.text()));
  onClick('open-code', () => table.open(find('#their-code', HTMLInputElement).value));
  onClick('save-game', () => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([table.match.text()], {type: 'text/plain'}));
    link.download = `${page.title}.txt`;
    link.click();
  });
  commentBox.addEventListener('input', () => {
    table.match.comments[table.match.engine.record().length] = commentBox.value;
    table.remember();
  });
  window.addEventListener('hashchange', () => location.hash.slice(1) === table.code() || table.open(location.hash));
  rules.hidden = true;
  find('#table', HTMLElement).hidden = find('#show-rules', HTMLElement).hidden = false;
}

async function startGame() {
  const module = await WebAssembly.compile(await bytesOf(page.engine));
  const fresh = /** @type {Match} */ (await Match.replay(module, page.setups[page.firstSetup], []));
  const table = new Table(module, fresh);
  connectControls(table);
  if (location.hash.length > 1 && await table.open(location.hash))
    return;
  const notice = find('#notice', HTMLElement).textContent || '', {code} = remembered();
  if (!code || !await table.open(code))
    table.begin(fresh);
  write('notice', notice);
}

startSteppers();
startGame().catch(() => {
  find('#failure', HTMLElement).hidden = false;
});
