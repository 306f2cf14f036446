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

/**
 * A release build traps on a panic and prints nothing, yet stable Rust still links the messages.
 * This makes each panic function trap at once, so that the optimiser can drop all that fed them.
 * @param {Uint8Array} bytes
 */
function withoutPanicMessages(bytes) {
  const module = binaryen.readBinary(bytes, FEATURES.reduce((bits, name) => bits | binaryen.Features[name], 0));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && PANICS.test(name) && !name.startsWith('mvp_lab')) binaryen.Function.setBody(func, module.unreachable());
  }
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment('.rodata'));
  const output = Buffer.from(module.emitBinary());
  const start = output.indexOf(new Uint8Array(data));
  eraseLocations(output.subarray(start, start + data.byteLength), offset);
  return output;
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

writeFileSync(wasm, withoutPanicMessages(readFileSync(wasm)));
const passes = ['--one-caller-inline-max-function-size=30', '--zero-filled-memory', '--low-memory-unused', '-Oz', '--flatten', '--rereloop', '-Oz', '-Oz'];
const strips = ['--strip-debug', '--strip-producers', '--strip-target-features', '--minify-imports'];
const features = ['bulk-memory', 'multivalue', 'nontrapping-float-to-int', 'reference-types', 'sign-ext', 'simd'];
const options = [...features.map((feature) => `--enable-${feature}`), ...passes, ...strips];
const renames = execFileSync('node_modules/.bin/wasm-opt', [wasm, '-o', wasm, ...options], { encoding: 'utf8' });

// Each import's name ends in a hash, which does not compress, and stands in both the wasm and the glue.
const shortNames = new Map(JSON.parse(renames).imports.map((/** @type {string[]} */ row) => row.slice(1)));
const source = readFileSync(glue, 'utf8').replace(/\b__wb\w+(?=:)/g, (name) => shortNames.get(name) ?? name);
// Engines call Math's functions directly when they are imported bare.
writeFileSync(glue, source.replace(/function\([\w, ]+\) \{\s+const ret = (Math\.\w+)\(.*\);\s+return ret;\s+\}/g, '$1'));

writeFileSync(css, transformSync(readFileSync(css, 'utf8'), { loader: 'css', minify: true }).code);
writeFileSync(`${wasm}.gz`, await gzipAsync(readFileSync(wasm), { numiterations: 15 }));
