// The editor of a "Write it" page, and its verdict.
'use strict';

/**
 * A pass is for the very code that passed.
 * @param {string} key
 */
function workOn(key) {
  const code = memory.read(`code/${key}`);
  return { code, passes: code !== null && code === memory.read(`passed/${key}`) };
}

class Editor {
  /** @param {Exercise} exercise */
  constructor(exercise) {
    this.exercise = exercise;
    this.text = /** @type {HTMLTextAreaElement} */ (element('#editor'));
    /** @type {{code: string, marking: Marking} | null} */
    this.latest = null;
    this.running = false;
  }

  /** Numbers the lines, and says whether the verdict is still about them. */
  refresh() {
    const lines = this.text.value.split('\n');
    const stale = this.latest !== null && this.latest.code !== this.text.value;
    const wrongLine = stale ? 0 : this.latest?.marking.line;
    this.text.rows = Math.max(lines.length + 1, 8);
    element('.gutter').replaceChildren(...lines.map((_, i) => {
      const number = document.createElement(i + 1 === wrongLine ? 'mark' : 'span');
      number.textContent = String(i + 1);
      return number;
    }));
    element('#stale').hidden = !stale;
    element('#standing').textContent = workOn(this.exercise.own.key).passes ? ' · passed ✓' : '';
  }

  save() {
    element('#unsaved').hidden = memory.write(`code/${this.exercise.own.key}`, this.text.value);
    this.refresh();
  }

  /**
   * In the place of what is selected. Only this way can it be undone.
   * @param {string} text
   */
  type(text) {
    this.text.focus();
    document.execCommand('insertText', false, text);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      this.run();
      return;
    }
    const line = this.text.value.slice(0, this.text.selectionStart).split('\n').pop() ?? '';
    this.type('\n' + line.replace(/\S.*/, '') + (line.trimEnd().endsWith('{') ? '  ' : ''));
  }

  /** @param {Marking} marking */
  show({ verdict, why, printed, attempt, mistake }) {
    const mostLetters = 1500;
    element('#verdict').textContent = {
      passed: '✓ It passes',
      unwritten: 'Not written yet',
      differs: '✗ It differs from the engine',
      stopped: '✗ It stopped'
    }[verdict];
    element('#verdict').className = verdict;
    element('#why').textContent = why.length > mostLetters ? why.slice(0, mostLetters) + '…' : why;
    /** @type {NodeListOf<HTMLElement>} */
    const replies = document.querySelectorAll('.mistake');
    replies.forEach((reply, i) => (reply.hidden = i !== mistake));
    element('#attempt').hidden = !attempt;
    element('#given').textContent = attempt?.given.join('\n') ?? '';
    element('#case').innerHTML = attempt?.picture ?? ''; // The program's own drawing.
    element('#console').hidden = printed.length === 0;
    element('#printed').textContent = printed.join('\n');
  }

  async run() {
    if (this.running) return;
    this.running = true;
    const code = this.text.value;
    element('#verdict').textContent = 'Running…';
    element('#verdict').className = '';
    try {
      const marking = await new Marker(this.exercise, workOn).mark(code);
      if (marking.verdict === 'passed') memory.write(`passed/${this.exercise.own.key}`, code);
      this.latest = { code, marking };
      this.show(marking);
    } catch (error) {
      this.show({ verdict: 'stopped', why: `This browser could not run it: ${error}`, printed: [] });
    }
    this.running = false;
    this.refresh();
  }

  start() {
    const { key, starter } = this.exercise.own;
    this.text.readOnly = false;
    this.text.value = workOn(key).code ?? starter;
    this.text.addEventListener('input', () => this.save());
    this.text.addEventListener('keydown', (event) => this.takeKey(event));
    element('#helpers pre').textContent = kitFiles['vectors.js'];
    element('#run').addEventListener('click', () => this.run());
    element('#reset').addEventListener('click', () => {
      this.text.select();
      this.type(starter);
    });
    // Or the next key typed here would save older code over that of another tab.
    const reload = () => {
      const { code } = workOn(key);
      if (code !== null && code !== this.text.value) this.text.value = code;
      this.refresh();
    };
    addEventListener('storage', (event) => event.key === `${memory.prefix}code/${key}` && reload());
    addEventListener('pageshow', (event) => event.persisted && reload());
    this.refresh();
  }
}

pageData('exercise').then((exercise) => new Editor(exercise).start());
