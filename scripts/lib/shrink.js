// Shrinks the parts of mvp-lab.js in place, and writes the wasm again as <wasm>.gz.
// Usage: node shrink.js <wasm> <glue> <css>
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';
import { transformSync } from 'esbuild';

const [wasm, glue, css] = process.argv.slice(2);

const features = ['bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'reference-types', 'multivalue', 'simd'];
const passes = ['-Oz', '--strip-debug', '--strip-producers', '--strip-target-features', '--minify-imports'];
const options = [...features.map((feature) => `--enable-${feature}`), ...passes];
const renames = execFileSync('node_modules/.bin/wasm-opt', [wasm, '-o', wasm, ...options], { encoding: 'utf8' });

// Each import's name ends in a hash, which does not compress, and stands in both the wasm and the glue.
const shortNames = new Map(JSON.parse(renames).imports.map((/** @type {string[]} */ row) => row.slice(1)));
const source = readFileSync(glue, 'utf8').replace(/\b__wb\w+(?=:)/g, (name) => shortNames.get(name) ?? name);
writeFileSync(glue, source);

writeFileSync(css, transformSync(readFileSync(css, 'utf8'), { loader: 'css', minify: true }).code);
writeFileSync(`${wasm}.gz`, await gzipAsync(readFileSync(wasm), { numiterations: 15 }));
