// The particles beside three.js: whole-frame time, script time and memory, on each driver.
import { brief, median, printTable, withRig } from './rig.js';

const DRIVERS = { chromium: 'SwiftShader', llvmpipe: 'llvmpipe', firefox: 'Firefox (llvmpipe)' };
/** Cubes, their edge, and frames in a round. */
const SIZES = [[2640, 0.5, 20], [10_000, 0.25, 8], [100_000, 0.1, 3]];
const ROUNDS = 12;

/** Runs in the page, straight after a frame. */
const FACTS = `(async () => {
  await step();
  const gl = spy.contexts.at(-1);
  const pixels = new Uint8Array(600 * 400 * 4);
  gl.readPixels(0, 0, 600, 400, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const covered = new Uint32Array(pixels.buffer).filter((pixel) => (pixel & 0xffffff) !== 0xf7f4f3).length / 2400;
  const buffers = [...spy.bufferBytes.values()].reduce((sum, bytes) => sum + bytes);
  return { covered, samples: gl.getParameter(gl.SAMPLES), alive: window.population ?? f.stats.objects, bytes: buffers + (spy.memory?.buffer.byteLength ?? 0) };
})()`;

/** @typedef {{ covered: number, samples: number, alive: number, bytes: number }} Facts */

export async function frames() {
  /** @type {string[][]} */
  const times = [];
  /** @type {string[][]} */
  const scenes = [];
  for (const [driver, label] of Object.entries(DRIVERS).filter(([name]) => (process.env.DRIVERS ?? name).includes(name))) {
    await withRig(driver, async (rig) => {
      for (const [count, size, length] of SIZES) {
        const peer = `${rig.threePage}?count=${count}&size=${size}`;
        const pages = [
          await rig.open(peer),
          await rig.open(rig.ourPage(`<mvp-figure id="f" params="count = ${count}; size = ${size}" show="camera" style="width:600px"></mvp-figure>`)),
          await rig.open(`${peer}&linear`),
        ];
        /** @type {number[][][]} */
        const samples = pages.map(() => []);
        // They take turns, and the first round only warms up.
        for (let round = 0; round <= ROUNDS; round++) {
          for (const [side, page] of pages.entries()) {
            await page.bringToFront();
            await page.evaluate('spy.nextFrame().then(spy.nextFrame)');
            const taken = await page.evaluate(`(async () => { const all = []; while (all.length < ${length}) all.push(await step()); return all })()`);
            if (round > 0) samples[side].push(.../** @type {number[][]} */ (taken));
          }
        }
        const [whole, script] = [1, 0].map((kind) => samples.map((side) => median(side.map((sample) => sample[kind]))));
        const compared = [whole, script].map(([theirs, ours]) => `${brief(theirs)} → ${brief(ours)} (**${(theirs / ours).toPrecision(3)}×**)`);
        const cubes = `${count.toLocaleString('en')}, ${size}`;
        const facts = /** @type {Facts[]} */ (await Promise.all(pages.slice(0, 2).map((page) => page.evaluate(FACTS))));
        if (facts[0].samples !== facts[1].samples) throw new Error('the two are not antialiased alike');
        times.push([label, cubes, ...compared, `${(whole[2] / whole[1]).toPrecision(3)}×`]);
        if (driver === 'chromium') {
          const heaps = await Promise.all(pages.map(heapAfterCollecting));
          /** @param {(fact: Facts, side: number) => string | number} tell */
          const both = (tell) => facts.map(tell).join(' → ');
          scenes.push([cubes, both((fact) => fact.alive), both((fact) => `${brief(fact.covered)}%`), both((fact, side) => brief((fact.bytes + heaps[side]) / 1e6))]);
        }
        await Promise.all(pages.map((page) => page.close()));
      }
    });
  }
  printTable('A frame: three.js → mvp-lab', ['Driver', 'Cubes, edge', 'Whole frame, ms', 'Script, ms', 'Whole frame, three.js without sRGB'], times);
  printTable('The same scene, and its memory', ['Cubes, edge', 'Alive', 'Picture covered', 'GL buffers + wasm + JS heap, MB'], scenes);
}

/** @param {import('puppeteer-core').Page} page */
async function heapAfterCollecting(page) {
  const session = await page.createCDPSession();
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize;
}
