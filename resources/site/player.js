// Steps and plays through frames that the program drew. It works nothing out.
'use strict';

/**
 * @typedef {object} Film
 * @property {string[]} pieces Of HTML.
 * @property {Record<string, (number[] | null)[]>} parts For each frame, the numbers of a part's
 *   pieces, where −n stands for the next n; or null for those of the frame before.
 * @property {(number | null)[]} positions Of each frame in the run; null inside a step.
 * @property {number} positionsPerSecond
 * @property {number} opening
 * @property {boolean} playsAtOnce
 */

class Player {
  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.last = film.positions.length - 1;
    this.index = film.opening;
    this.scrubber = /** @type {HTMLInputElement} */ (element('#scrubber'));
    /** @type {Map<Element, number[]>} */
    this.shown = new Map();
    /** The request for the next picture, or 0 while paused. */
    this.request = 0;
  }

  /**
   * @param {number[]} numbers
   * @returns {string}
   */
  htmlOf(numbers) {
    let html = '';
    let at = 0;
    for (const number of numbers) {
      if (number >= 0) html += this.film.pieces[at = number];
      for (let run = number; run < 0; run++) html += this.film.pieces[++at];
    }
    return html;
  }

  /** @param {number} index */
  show(index) {
    this.index = Math.max(0, Math.min(index, this.last));
    for (const part of document.querySelectorAll('[data-part]')) {
      const lists = this.film.parts[part.getAttribute('data-part') ?? ''];
      let frame = this.index;
      while (lists[frame] === null) frame--;
      const numbers = lists[frame] ?? [];
      if (this.shown.get(part) !== numbers) part.innerHTML = this.htmlOf(numbers);
      this.shown.set(part, numbers);
    }
    this.scrubber.value = String(this.index);
    this.scrubber.setAttribute('aria-valuetext', element('.place').textContent ?? '');
    // Unlike a disabled button, these keep the keyboard's focus.
    for (const button of ['#rewind', '#back']) element(button).ariaDisabled = String(this.index === 0);
    element('#forward').ariaDisabled = String(this.index === this.last);
    this.settle();
  }

  /** Keeps the page from jumping as its parts shrink, and the lit code in sight. */
  settle() {
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.steady')))
      part.style.minHeight = `${part.offsetHeight}px`;
    const lit = /** @type {HTMLElement | null} */ (document.querySelector('.code mark'));
    if (!lit) return;
    const pane = element('.code');
    const top = lit.offsetTop - pane.scrollTop;
    if (top < 0 || top + lit.offsetHeight > pane.clientHeight)
      pane.scrollTop = lit.offsetTop - Math.max(pane.clientHeight - lit.offsetHeight, 0) / 2;
  }

  /** @param {number} index */
  goTo(index) {
    this.pause();
    this.show(index);
  }

  /** @param {number} request */
  setRequest(request) {
    const playing = request !== 0;
    if (playing !== (this.request !== 0)) {
      element('#play').ariaLabel = playing ? 'Pause' : 'Play';
      element('#play').classList.toggle('playing', playing);
      // A screen reader says each step's caption, but could not keep up with playing.
      element('.caption').ariaLive = playing ? 'off' : 'polite';
    }
    this.request = request;
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.setRequest(0);
  }

  play() {
    const longestTick = 0.1;
    const { positions, positionsPerSecond } = this.film;
    if (this.index === this.last) this.show(0);
    let position = Math.max(0, ...positions.slice(0, this.index + 1).map(Number));
    /** @type {number | undefined} */
    let before;
    /** @param {number} now In ms. */
    const tick = (now) => {
      position += Math.min((now - (before ?? now)) / 1000, longestTick) * positionsPerSecond;
      before = now;
      const due = positions.map((each) => each !== null && each <= position).lastIndexOf(true);
      if (due > this.index) this.show(due);
      this.setRequest(this.index < this.last ? requestAnimationFrame(tick) : 0);
    };
    this.setRequest(requestAnimationFrame(tick));
  }

  toggle() {
    if (this.request) this.pause();
    else this.play();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    if (target.closest('textarea, input:not(#scrubber)')) return;
    if (event.key === ' ' && target.closest('button, summary')) return;
    if (event.key.startsWith('Arrow') && target.matches('pre, table') && target.scrollWidth > target.clientWidth) return;
    const action = new Map([
      ['ArrowRight', () => this.goTo(this.index + 1)],
      ['ArrowLeft', () => this.goTo(this.index - 1)],
      ['Home', () => this.goTo(0)],
      ['End', () => this.goTo(this.last)],
      [' ', () => this.toggle()]
    ]).get(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  }

  start() {
    element('.transport').inert = false;
    element('#rewind').addEventListener('click', () => this.goTo(0));
    element('#back').addEventListener('click', () => this.goTo(this.index - 1));
    element('#forward').addEventListener('click', () => this.goTo(this.index + 1));
    element('#play').addEventListener('click', () => this.toggle());
    this.scrubber.addEventListener('input', () => this.goTo(Number(this.scrubber.value)));
    document.addEventListener('keydown', (event) => this.takeKey(event));
    let width = innerWidth;
    addEventListener('resize', () => {
      if (width === innerWidth) return;
      width = innerWidth;
      for (const part of document.querySelectorAll('.steady')) part.removeAttribute('style');
    });
    const plays = this.film.playsAtOnce && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    // For a reader who wants no motion, the page keeps the frame that it was written with.
    this.show(plays ? this.film.opening : Number(this.scrubber.defaultValue));
    if (plays) this.play();
  }
}

if (document.getElementById('film'))
  Promise.all([pageData('film'), predicted]).then(([film]) => new Player(film).start());
