// Whole pages, on the browser's own frame clock.
import { brief, median, printTable, withRig } from './rig.js';

/** Runs in the page before its scripts: times every callback that the page gives the browser. */
function timeCallbacks() {
  /** @type {number[]} */
  const durations = [];
  Reflect.set(window, 'durations', durations);
  /** @param {Function} callback */
  const timed = (callback) => (/** @type {unknown} */ argument) => {
    const started = performance.now();
    callback(argument);
    durations.push(performance.now() - started);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(timed(callback));
  const Observer = IntersectionObserver;
  window.IntersectionObserver = class extends Observer {
    /** @param {Function} callback */
    constructor(callback) {
      super(timed(callback));
    }
  };
}

const FRAME_GAPS = `(async () => {
  const gaps = [];
  for (let last = await spy.nextFrame(); gaps.length < 60; ) gaps.push(-last + (last = await spy.nextFrame()));
  return gaps;
})()`;

const SCROLL = `(async () => {
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
    scrollBy(0, 60);
    await spy.nextFrame();
  }
})()`;

export async function pages() {
  /** @type {string[][]} */
  const rows = [];
  for (const driver of ['chromium', 'firefox']) {
    await withRig(driver, async (rig) => {
      /** @type {string[]} */
      const column = [];
      /** @param {string} name @param {string} value */
      const note = (name, value) => (rows[column.push(value) - 1] ??= [name]).push(value);
      /** @param {string} address */
      const open = async (address) => {
        const page = await rig.open('about:blank', { byHand: false, width: 1280, height: 900 });
        await page.evaluateOnNewDocument(timeCallbacks);
        await page.goto(address);
        await page.waitForSelector('mvp-figure');
        await page.$eval('mvp-figure', (figure) => figure.updateComplete);
        return page;
      };
      /** @param {import('puppeteer-core').Page} page */
      const durations = async (page) => /** @type {number[]} */ (await page.evaluate('durations.splice(0)'));

      for (const count of [1, 4, 20]) {
        const page = await open(rig.ourPage('<mvp-figure scene="spin" show="camera" style="width:250px;float:left"></mvp-figure>'.repeat(count)));
        const gaps = /** @type {number[]} */ (await page.evaluate(FRAME_GAPS));
        note(`${count} animated, 250 px wide: script / frame`, `${brief(median((await durations(page)).slice(-50)))} / ${brief(median(gaps))}`);
        await page.close();
      }
      for (const statements of [30, 300]) {
        const page = await open(`${rig.server.url}playground.html#${new URLSearchParams({ model: 'translate(1, 0) * rotateZ(9deg) * F;\n'.repeat(statements) })}`);
        note(`Opening a link of ${statements} statements`, brief(Number(await page.evaluate('performance.now()'))));
        await page.close();
      }
      const page = await open(`${rig.server.url}index.html`);
      note('Opening the article', brief(Number(await page.evaluate('performance.now()'))));
      await durations(page);
      await page.evaluate(FRAME_GAPS);
      note('The default particles: longest script task', brief(Math.max(...(await durations(page)))));
      await page.evaluate(SCROLL);
      note('Scrolling the whole article: longest script task', brief(Math.max(...(await durations(page)))));
    });
  }
  printTable('Pages, ms', ['', 'Chromium (SwiftShader)', 'Firefox (llvmpipe)'], rows);
}
