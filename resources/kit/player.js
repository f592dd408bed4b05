// Plays scenes with your engine in index.html. Its names are inside a
// block, so that they cannot clash with yours.
'use strict';

{
  /** The most time that one picture makes up for, in seconds. */
  const longestWait = 0.1;
  const mostRows = 6;

  /** @type {(id: string) => HTMLElement} */
  const part = (id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const chooser = /** @type {HTMLSelectElement} */ (part('scene-chooser'));
  const fileField = /** @type {HTMLInputElement} */ (part('scene-file'));
  const picture =
    new Picture(/** @type {HTMLCanvasElement} */ (part('world-canvas')));

  /** In the order of the chooser's options. */
  const scenes = [...builtInScenes];
  /** @type {World | null} Null while there is nothing to run. */
  let world = null;
  /** @type {Map<Body, Placement>} The bodies before the last step. */
  let before = new Map();
  /** @type {Trouble | null} Why a file of the engine did not load. */
  let brokenFile = null;
  let stepsTaken = 0;
  let playing = false;
  let stopped = true;
  let owed = 0;
  /** @type {number | null} When the last picture was drawn, in ms. */
  let lastTime = null;

  // The clock.

  /** @param {World} world */
  const takeStep = (world) => {
    before = new Map(world.bodies.map((body) =>
      [body, { position: { ...body.position }, angle: body.angle }]));
    step(world);
    stepsTaken++;
    const lost = world.bodies.find(({ position, angle }) =>
      !Number.isFinite(position.x + position.y + angle));
    if (lost) {
      throw new RangeError(
        `after step ${stepsTaken}, the pose of ${lost.id} is not a number`);
    }
    picture.follow(world);
  };

  /**
   * A fixed step under a varying frame rate.
   * @param {number} now In ms.
   */
  const onFrame = (now) => {
    requestAnimationFrame(onFrame);
    if (!playing) return;
    const elapsed = (now - (lastTime ?? now)) / 1000;
    lastTime = now;
    attempt(() => {
      owed += Math.min(elapsed, longestWait);
      while (world && owed >= world.h) {
        takeStep(world);
        owed -= world.h;
      }
    });
  };

  /**
   * While playing, a body is drawn between its last two poses.
   * @param {Body} body
   * @returns {Placement}
   */
  const placementOf = (body) => {
    const old = before.get(body);
    if (!playing || !world || !old) return body;
    const share = owed / world.h;
    const move = scale(sub(body.position, old.position), share);
    return {
      position: add(old.position, move),
      angle: old.angle + share * (body.angle - old.angle)
    };
  };

  // What the page says. All of it is set as text, never as HTML.

  /** @param {Trouble | null} trouble */
  const report = (trouble) => {
    stopped = trouble !== null;
    part('trouble').hidden = !trouble;
    if (!trouble) return;
    playing = false;
    const { kind, what, where, lesson } = trouble;
    const advice = {
      unwritten: `Write it at ${where}, and reload this page.`,
      error: where && `Look at ${where}, and then reload this page.`,
      scene: 'Your engine cannot run this scene.'
    };
    part('trouble').dataset.kind = kind;
    part('trouble-what').textContent = what;
    part('trouble-advice').textContent =
      advice[kind] + (lesson && ` Lesson ${parseInt(lesson)} teaches it.`);
  };

  const showControls = () => {
    part('play-button').textContent = playing ? 'Pause' : 'Play';
    part('play-button').toggleAttribute('disabled', stopped);
    part('step-button').toggleAttribute('disabled', stopped);
    const seconds = (stepsTaken * (world?.h ?? 0)).toFixed(2);
    part('step-count').textContent = `step ${stepsTaken} · ${seconds} s`;
  };

  const showPoses = () => {
    const moving = world?.bodies.filter(({ type }) => type !== 'static');
    const rows = (moving ?? []).slice(0, mostRows).map((body) => {
      const { x, y, angle } = poseOf(body);
      const row = document.createElement('tr');
      row.insertCell().textContent = body.id;
      for (const value of [x, y, angle]) {
        row.insertCell().textContent = value.toFixed(6)
          .replace(/^-(?=[0.]+$)/, '');
      }
      return row;
    });
    part('pose-rows').replaceChildren(...rows);
    part('pose-table').hidden = rows.length === 0;
  };

  /**
   * Does something that calls your engine, and shows what came of it.
   * @param {() => void} action
   */
  const attempt = (action) => {
    for (const each of [action, showPoses]) {
      try {
        each();
      } catch (error) {
        if (!stopped) report(runner.troubleOf(error));
        console.error(error);
      }
    }
    showControls();
    picture.draw(world, placementOf);
  };

  // The controls.

  /** @param {boolean} on */
  const setPlaying = (on) => {
    playing = on && !stopped;
    lastTime = null;
    // The paused picture shows the newest pose, so go on from there.
    owed = world?.h ?? 0;
  };

  const restart = () => {
    const { text, about } = scenes[chooser.selectedIndex];
    part('scene-about').textContent = about;
    world = null;
    before = new Map();
    stepsTaken = 0;
    report(brokenFile);
    if (stopped) return;
    let scene;
    try {
      scene = runner.parseScene(text);
    } catch (error) {
      report({ kind: 'scene', what: String(error), where: '', lesson: '' });
      return;
    }
    world = loadScene(scene);
    picture.frame(world, scene.view);
    setPlaying(playing);
  };

  const startChosen = () => {
    // The address keeps the choice, for a reload after an edit.
    const { file } = scenes[chooser.selectedIndex];
    if (file) history.replaceState(null, '', `#${file}`);
    playing = !matchMedia('(prefers-reduced-motion)').matches;
    restart();
  };

  const stepOnce = () => {
    setPlaying(false);
    if (world && !stopped) takeStep(world);
  };

  /** @param {{group: string, title: string}} scene */
  const offer = ({ group, title }) => {
    let list = chooser.lastElementChild;
    if (list?.getAttribute('label') !== group) {
      list = chooser.appendChild(document.createElement('optgroup'));
      list.setAttribute('label', group);
    }
    list.append(new Option(title));
  };

  const openFile = async () => {
    const file = fileField.files?.[0];
    if (!file) return;
    try {
      const text = await file.text();
      const scene =
        { group: 'Your files', title: file.name, file: '', about: '', text };
      offer(scene);
      chooser.selectedIndex = scenes.push(scene) - 1;
      attempt(startChosen);
    } catch (error) {
      const what = `${file.name}: ${String(error)}`;
      attempt(() => report({ kind: 'scene', what, where: '', lesson: '' }));
    }
    fileField.value = ''; // So that the same file can be opened again.
  };

  const connectControls = () => {
    const togglePlaying = () => setPlaying(!playing);
    part('play-button').onclick = () => attempt(togglePlaying);
    part('step-button').onclick = () => attempt(stepOnce);
    part('restart-button').onclick = () => attempt(restart);
    part('open-button').onclick = () => fileField.click();
    chooser.onchange = () => attempt(startChosen);
    fileField.onchange = openFile;

    /** @type {Record<string, () => void>} */
    const keys = { ' ': togglePlaying, ArrowRight: stepOnce, r: restart };
    addEventListener('keydown', (event) => {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      const isTaken = target === chooser ||
        (key === ' ' && target instanceof HTMLButtonElement);
      if (!keys[key] || isTaken || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      attempt(keys[key]);
    });

    const redraw = () => picture.draw(world, placementOf);
    new ResizeObserver(redraw).observe(picture.canvas);
    matchMedia('(prefers-color-scheme: dark)').onchange = redraw;
  };

  // Loading the engine.

  /**
   * @param {string} file
   * @returns {Promise<Trouble | null>}
   */
  const loadFile = (file) => new Promise((resolve) => {
    /** @type {(what: string, where: string) => void} */
    const fail = (what, where) =>
      resolve({ kind: 'error', what, where, lesson: '' });
    // A browser may keep the details from a page that is opened from disk.
    window.onerror = (message, _source, line) => line
      ? fail(String(message), `${file}:${line}`)
      : fail(`${file} has an error, most likely of syntax. ` +
        "The browser's console (F12) gives its line.", file);
    const script = document.createElement('script');
    script.src = file;
    script.onload = () => resolve(null);
    script.onerror = () => fail(`${file} is missing from this folder.`, '');
    document.head.append(script);
  });

  const start = async () => {
    // index.html has loaded the first, vectors.js, for the picture.
    for (const file of runner.files.slice(1)) {
      brokenFile ??= await loadFile(file);
    }
    window.onerror = null;
    scenes.forEach(offer);
    chooser.selectedIndex = Math.max(
      scenes.findIndex(({ file }) => `#${file}` === location.hash), 0);
    connectControls();
    attempt(startChosen);
    requestAnimationFrame(onFrame);
  };

  start();
}
