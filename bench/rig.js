// What every part of the benchmark shares.
import { buildSync } from 'esbuild';
import { launch } from '../tests/e2e/support/browsers.js';
import { serve } from '../tests/e2e/support/server.js';
import { spy } from '../tests/e2e/support/spy.js';

/** Isolation gives `performance.now()` its finest resolution. */
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

export const THREE_BUNDLE = buildSync({ entryPoints: [new URL('three-particles.js', import.meta.url).pathname], bundle: true, minify: true, write: false }).outputFiles[0].text;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
export const brief = (value) => String(Number(value.toPrecision(value < 100 ? 2 : 3)));

/**
 * @param {string} title
 * @param {string[]} heads
 * @param {(string | number)[][]} rows
 */
export function printTable(title, heads, rows) {
  const lines = [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** Runs in the page: takes over `requestAnimationFrame`, so that `step()` runs one real frame, 1/60 s on. */
function stepByHand() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const pixel = new Uint8Array(4);
  /** @param {() => unknown} [change] Counted in the frame's script time. */
  const step = async (change) => {
    const started = performance.now();
    if (change) await change();
    now += 1000 / 60;
    for (const callback of waiting.splice(0)) callback(now);
    const script = performance.now() - started;
    const gl = Reflect.get(window, 'spy').contexts.at(-1);
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return [script, performance.now() - started];
  };
  Reflect.set(window, 'step', step);
}

/**
 * One browser and one server for the length of `work`.
 * @template R
 * @param {string} driver
 * @param {(rig: Awaited<ReturnType<typeof startRig>>) => Promise<R>} work
 */
export async function withRig(driver, work) {
  const rig = await startRig(driver);
  try {
    return await work(rig);
  } finally {
    await rig.browser.close();
    rig.server.close();
  }
}

/** @param {string} driver */
async function startRig(driver) {
  const [browser, server] = await Promise.all([launch(driver), serve(undefined, '/', { gzip: true, headers: ISOLATED })]);
  server.put('three.js', THREE_BUNDLE);
  const head = '<!doctype html><style>body{margin:0}</style><body>';
  return {
    browser,
    server,
    threePage: server.put('three.html', `${head}<script src="three.js"></script>`),
    /** @param {string} body */
    ourPage: (body) => server.put('ours.html', `${head}<script src="mvp-lab.js"></script>${body}`),
    /**
     * @param {string} address
     * @param {{ byHand?: boolean, width?: number, height?: number }} options
     */
    async open(address, { byHand = true, width = 1000, height = 800 } = {}) {
      const page = await browser.newPage();
      await page.setViewport({ width, height });
      await page.evaluateOnNewDocument(spy);
      if (byHand) await page.evaluateOnNewDocument(stepByHand);
      await page.goto(address);
      await page.$$eval('mvp-figure', (figures) => Promise.all(figures.map((figure) => figure.updateComplete)));
      // Lets the observers report.
      await page.evaluate('spy.nextFrame().then(spy.nextFrame)');
      return page;
    },
  };
}
