import { distanceBetween, find, makeButton, makeShape, placeIn, setFragment } from './dom.js';

/** A stepper turns a diagram's figures into one board to step through. */
class Stepper {
  /**
   * @param {HTMLElement} root
   * @param {boolean} ownsPage The only diagram of a page takes the arrow keys, and keeps its frame in the link.
   */
  constructor(root, ownsPage) {
    this.root = root;
    this.ownsPage = ownsPage;
    this.figures = [...root.querySelectorAll('figure')];
    this.current = this.figures[0];
    this.moves = find('.moves', HTMLElement, root);
    this.frames = find('.frames', HTMLElement, root);
    this.choices = document.createElement('div');
    this.choices.className = 'choices';
    this.buttons = [
      makeButton('«', () => this.show(this.figures[0]), 'To the start'),
      makeButton('‹', () => this.show(this.previous()), 'Back'),
      makeButton('›', () => this.show(this.following()[0]), 'Forward'),
      makeButton('»', () => this.show(this.last()), 'To the end'),
    ];
    this.bar = document.createElement('div');
    this.bar.className = 'steps';
    this.bar.append(...this.buttons);
    this.moves.before(this.bar, this.choices);
    this.moves.hidden = false;
    this.frames.setAttribute('aria-live', 'polite');
    root.classList.add('live');
    for (const move of this.moves.querySelectorAll('button'))
      move.addEventListener('click', () => this.show(this.named(move.dataset.frame)));
    this.listenForKeys();
    this.listenForSwipes();
    if (ownsPage)
      window.addEventListener('hashchange', () => this.show(this.linked()));
    this.show(this.linked() || this.current);
  }

  /** @param {string | undefined} name */
  named(name) {
    return this.figures.find((figure) => figure.dataset.frame === name);
  }

  linked() {
    return this.ownsPage ? this.named(location.hash.replace('#frame-', '')) : undefined;
  }

  previous() {
    return this.named(this.current.dataset.after);
  }

  /** The line's own move comes first, and then its variations. */
  following(figure = this.current) {
    return this.figures.filter((each) => each.dataset.after === figure.dataset.frame);
  }

  last() {
    let figure = this.current;
    while (this.following(figure).length > 0)
      figure = this.following(figure)[0];
    return figure;
  }

  /** @param {HTMLElement | undefined} figure */
  show(figure) {
    if (!figure)
      return;
    const hasMoved = figure !== this.current;
    this.current = figure;
    for (const each of this.figures)
      each.hidden = each !== figure;
    for (const move of this.moves.querySelectorAll('button'))
      move.setAttribute('aria-current', String(move.dataset.frame === figure.dataset.frame));
    const following = this.following();
    this.buttons.forEach((button, index) =>
      button.setAttribute('aria-disabled', String(index < 2 ? !this.previous() : following.length === 0)));
    this.choices.replaceChildren(...(following.length > 1 ? following : []).map((each) =>
      makeButton(find('b', HTMLElement, each).textContent || '', () => this.show(each))));
    if (this.ownsPage && hasMoved)
      setFragment(`frame-${figure.dataset.frame}`);
  }

  listenForKeys() {
    /** @param {KeyboardEvent} event */
    const step = (event) => {
      const siblings = this.previous() ? this.following(this.previous()) : [];
      const place = siblings.indexOf(this.current);
      /** @type {Record<string, HTMLElement | undefined>} */
      const targets = {
        ArrowLeft: this.previous(),
        ArrowRight: this.following()[0],
        ArrowUp: siblings[place - 1],
        ArrowDown: siblings[place + 1],
        Home: this.figures[0],
        End: this.last(),
      };
      if (!targets[event.key] || event.altKey || this.bar.hidden)
        return;
      event.preventDefault();
      this.show(targets[event.key]);
    };
    (this.ownsPage ? document.documentElement : this.root).addEventListener('keydown', step);
  }

  listenForSwipes() {
    let start = 0;
    this.frames.addEventListener('pointerdown', (event) => (start = event.clientX));
    this.frames.addEventListener('pointerup', (event) => {
      if (Math.abs(event.clientX - start) > 40 && !this.bar.hidden)
        this.show(event.clientX < start ? this.following()[0] : this.previous());
    });
  }
}

/**
 * A puzzle keeps its moves back until the reader has tapped them out, or gives up.
 * @param {Stepper} stepper
 */
function posePuzzle(stepper) {
  const verdict = document.createElement('p');
  verdict.setAttribute('role', 'status');
  verdict.textContent = 'Tap your move on the board.';
  /** @param {boolean} isPosed */
  const pose = (isPosed) => {
    stepper.bar.hidden = stepper.moves.hidden = stepper.choices.hidden = isPosed;
    giveUp.hidden = !isPosed;
  };
  const giveUp = makeButton('Show the solution', () => {
    pose(false);
    verdict.textContent = '';
    stepper.show(stepper.following()[0]);
  });
  stepper.bar.before(verdict, giveUp);
  pose(true);

  const [first] = stepper.following();
  const solver = first && first.dataset.mover;
  /**
   * The page plays the rivals' moves, and any of the reader's own that cannot be tapped, such as a pass.
   * @param {HTMLElement} figure
   */
  const playOnFrom = (figure) => {
    let next = stepper.following(figure)[0];
    for (; next && (next.dataset.mover !== solver || !next.dataset.taps); next = stepper.following(figure)[0])
      figure = next;
    stepper.show(figure);
    pose(next !== undefined);
    return figure;
  };
  if (first && !first.dataset.taps)
    verdict.textContent = 'This move is not made on the board. Think of it, and then show the solution.';

  const reach = Number(stepper.root.dataset.cell) / 2;
  /** @type {import('./dom.js').Point[]} */
  let tapped = [];
  stepper.frames.addEventListener('click', (event) => {
    const answer = stepper.following()[0];
    if (giveUp.hidden || !answer || !answer.dataset.taps)
      return;
    const svg = find('svg', SVGSVGElement, stepper.current);
    const wanted = (answer.dataset.taps || '').split(' ').map((pair) => pair.split(',').map(Number));
    const place = placeIn(svg, event);
    tapped.push(place);
    svg.append(makeShape('circle', {class: 'picked', cx: place.x, cy: place.y, r: reach}));
    if (tapped.length < wanted.length)
      return;
    const isRight = wanted.every(([x, y], index) => distanceBetween({x, y}, tapped[index]) <= 1.1 * reach);
    tapped = [];
    svg.querySelectorAll('.picked').forEach((ring) => ring.remove());
    verdict.textContent = 'That is not the book’s move. Try again.';
    if (!isRight)
      return;
    const goOn = playOnFrom(answer) === answer ? 'Right. It is still your turn.' : 'Right. Now answer this reply.';
    verdict.textContent = giveUp.hidden ? 'Solved.' : goOn;
  });
}

export function startSteppers() {
  for (const root of document.querySelectorAll('section')) {
    if (!root.classList.contains('stepper'))
      continue;
    const stepper = new Stepper(root, root.closest('.diagram') !== null);
    if (root.classList.contains('puzzle'))
      posePuzzle(stepper);
  }
}
