// What every page has: its data, what it remembers, and its questions. The site's scripts share
// one scope, since a browser loads no modules from disk.
'use strict';

/**
 * @param {string} selector Of an element that the page is known to have.
 * @returns {HTMLElement}
 */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {string} id
 * @returns {Promise<any>} What the program packed into that data block.
 */
function pageData(id) {
  const bytes = Uint8Array.from(atob(element(`#${id}`).textContent ?? ''), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

/** The reader's work, apart from that of other courses on the same host. */
const memory = {
  prefix: `impulselab/${document.body.dataset.course}/`,

  /** @param {string} key */
  read(key) {
    try {
      return localStorage.getItem(this.prefix + key);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {string} text
   * @returns {boolean} Whether the browser kept it.
   */
  write(key, text) {
    try {
      localStorage.setItem(this.prefix + key, text);
      return true;
    } catch {
      return false;
    }
  }
};

/**
 * The first answer that is opened counts. After it, each can be opened for its reply.
 * @returns {Promise<void>} Kept once the page has no prediction left to answer.
 */
function askPrediction() {
  const key = `answer/${document.body.dataset.page}`;
  const answers = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll('.answer'))];
  return new Promise((resolve) => {
    if (answers.length === 0) resolve();
    for (const [index, answer] of answers.entries()) {
      const commit = () => {
        if (!answer.open || document.body.classList.contains('answered')) return;
        document.body.classList.add('answered');
        answer.classList.add('chosen');
        memory.write(key, String(index));
        resolve();
      };
      answer.addEventListener('toggle', commit);
      if (memory.read(key) === String(index)) answer.open = true;
      commit();
    }
  });
}

/**
 * Shows the first reply whose range holds the number that is typed. The last is for what is none.
 * @param {Element} card
 */
function askNumber(card) {
  const replies = [.../** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll('[role=status] > div'))];
  card.addEventListener('submit', (event) => {
    event.preventDefault();
    const typed = (card.querySelector('input')?.value ?? '').trim().replace(/−/g, '-');
    const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(typed) ? Number(typed) : NaN;
    const rounding = 1e-12 * Math.abs(value);
    const fitting = replies.find(({ dataset }) =>
      value + rounding >= Number(dataset.from) && value - rounding <= Number(dataset.to));
    for (const reply of replies) reply.hidden = reply !== (fitting ?? replies.at(-1));
  });
}

document.body.classList.add('scripted');
document.querySelectorAll('.question').forEach(askNumber);
const predicted = askPrediction();
