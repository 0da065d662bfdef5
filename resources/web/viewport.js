import { distanceBetween, placeIn } from './dom.js';

/**
 * @typedef {import('./dom.js').Point} Point
 * @typedef {object} Hand
 * @property {(place: Point) => boolean} grab It returns whether a piece is there to drag.
 * @property {(place: Point) => void} drag
 * @property {(place: Point | null, hasTravelled: boolean) => void} release The place is null after a pan or a pinch.
 */

/** A viewport pans and zooms a picture, and passes taps and the dragging of pieces on to a hand. */
export class Viewport {
  /**
   * @param {SVGSVGElement} svg
   * @param {Hand} hand
   */
  constructor(svg, hand) {
    this.svg = svg;
    this.whole = this.box = [0, 0, 1, 1];
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    let isCarrying = false, travel = 0;
    svg.addEventListener('pointerdown', (event) => {
      svg.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      travel = pointers.size > 1 ? Infinity : 0;
      isCarrying = pointers.size === 1 && hand.grab(placeIn(svg, event));
    });
    svg.addEventListener('pointermove', (event) => {
      const last = pointers.get(event.pointerId);
      if (!last)
        return;
      pointers.set(event.pointerId, event);
      travel += distanceBetween(event, last);
      const other = [...pointers.values()].find((each) => each !== event);
      if (other)
        this.zoom(distanceBetween(event, other) / (distanceBetween(last, other) || 1), placeIn(svg, other));
      else if (travel > 8 && isCarrying)
        hand.drag(placeIn(svg, event));
      else if (travel > 8)
        this.pan(placeIn(svg, last), placeIn(svg, event));
    });
    /** @param {PointerEvent} event */
    const lift = (event) => {
      const counts = event.type === 'pointerup' && (isCarrying || travel <= 8);
      if (pointers.delete(event.pointerId))
        hand.release(counts ? placeIn(svg, event) : null, travel > 8);
    };
    svg.addEventListener('pointerup', lift);
    svg.addEventListener('pointercancel', lift);
    svg.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-Math.sign(event.deltaY) * 0.15), placeIn(svg, event));
    }, {passive: false});
  }

  /** @param {string} viewBox */
  fit(viewBox) {
    this.whole = viewBox.split(' ').map(Number);
    this.look(this.whole[0], this.whole[1], this.whole[2]);
  }

  /**
   * @param {number} factor
   * @param {Point} about
   */
  zoom(factor, about) {
    const [left, top, width] = this.box;
    const share = Math.min(this.whole[2], Math.max(this.whole[2] / 8, width / factor)) / width;
    this.look(about.x - (about.x - left) * share, about.y - (about.y - top) * share, width * share);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  pan(from, to) {
    this.look(this.box[0] + from.x - to.x, this.box[1] + from.y - to.y, this.box[2]);
  }

  /**
   * @param {number} left
   * @param {number} top
   * @param {number} width
   */
  look(left, top, width) {
    const [x, y, wholeWidth, wholeHeight] = this.whole;
    const height = width * wholeHeight / wholeWidth;
    this.box = [
      Math.max(x, Math.min(left, x + wholeWidth - width)),
      Math.max(y, Math.min(top, y + wholeHeight - height)),
      width,
      height,
    ];
    this.svg.setAttribute('viewBox', this.box.join(' '));
  }
}
