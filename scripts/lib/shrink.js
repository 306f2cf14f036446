// Shrinks the parts of mvp-lab.js in place, and writes the wasm again as <wasm>.gz.
// Usage: node shrink.js <wasm> <glue> <css>
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';
import library from 'binaryen';
import { transformSync } from 'esbuild';

/** Its published types are behind its code. @type {any} */
const binaryen = library;
const [wasm, glue, css] = process.argv.slice(2);

const PANICS = /panic|_fail|handle_(alloc_)?error|capacity_overflow|throw_(str|null)/;
/** Those that the build uses. */
const FEATURES = ['BulkMemory', 'BulkMemoryOpt', 'Multivalue', 'MutableGlobals', 'NontrappingFPToInt', 'ReferenceTypes', 'SignExt', 'SIMD128'];

const module = binaryen.readBinary(readFileSync(wasm), FEATURES.reduce((bits, name) => bits | binaryen.Features[name], 0));

/**
 * A release build traps on a panic and prints nothing, yet stable Rust still links the messages.
 * This makes each panic function trap at once, so that the optimiser can drop all that fed them.
 * @param {any[]} infos
 */
function trapOnPanic(infos) {
  for (const { name, body } of infos) {
    if (body && PANICS.test(name) && !name.startsWith('mvp_lab')) binaryen.Function.setBody(module.getFunction(name), module.unreachable());
  }
}

/**
 * Each import's name ends in a hash, which does not compress, and stands in both the wasm and the glue.
 * @param {any[]} infos
 * @returns {Map<string, string>} The new name for each old one.
 */
function shortenImports(infos) {
  const imports = infos.filter((info) => info.module);
  return new Map(
    imports.map(({ name, module: from, base, params, results }, index) => {
      const short = `_${index.toString(36)}`;
      module.removeFunction(name);
      module.addFunctionImport(name, from, short, params, results);
      return [base, short];
    }),
  );
}

/**
 * Zeroes each `core::panic::Location` (file, length, line, column) and its file name, which holds
 * a path of the machine that built it.
 * @param {Buffer} memory The constant data.
 * @param {number} base Its address.
 */
function eraseLocations(memory, base) {
  const spans = [];
  for (let at = 0; at + 16 <= memory.length; at += 4) {
    const [file, length] = [memory.readUInt32LE(at) - base, memory.readUInt32LE(at + 4)];
    const isPath = file >= 0 && length < 500 && memory.toString('latin1', file, file + length + 1).endsWith('.rs\0');
    if (isPath) spans.push([at, at + 16], [file, file + length]);
  }
  for (const [from, to] of spans) memory.fill(0, from, to);
}

const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => binaryen.getFunctionInfo(module.getFunctionByIndex(index)));
trapOnPanic(functions);
const shortNames = shortenImports(functions);
const { offset, data } = module.getDataSegmentInfo(module.getDataSegment('.rodata'));
const bytes = Buffer.from(module.emitBinary());
const start = bytes.indexOf(new Uint8Array(data));
eraseLocations(bytes.subarray(start, start + data.byteLength), offset);
writeFileSync(wasm, bytes);

const passes = ['--one-caller-inline-max-function-size=30', '--zero-filled-memory', '--low-memory-unused', '-Oz', '--flatten', '--rereloop', '-Oz', '-Oz'];
const strips = ['--strip-debug', '--strip-producers', '--strip-target-features'];
const features = ['bulk-memory', 'multivalue', 'nontrapping-float-to-int', 'reference-types', 'sign-ext', 'simd'];
const options = [...features.map((feature) => `--enable-${feature}`), ...passes, ...strips];
execFileSync('node_modules/.bin/wasm-opt', [wasm, '-o', wasm, ...options]);

const source = readFileSync(glue, 'utf8').replace(/\b__wb\w+(?=:)/g, (name) => shortNames.get(name) ?? name);
// Engines call Math's functions directly when they are imported bare.
writeFileSync(glue, source.replace(/function\([\w, ]+\) \{\s+const ret = (Math\.\w+)\(.*\);\s+return ret;\s+\}/g, '$1'));

writeFileSync(css, transformSync(readFileSync(css, 'utf8'), { loader: 'css', minify: true }).code);
writeFileSync(`${wasm}.gz`, await gzipAsync(readFileSync(wasm), { numiterations: 15 }));
