// Regenerates every bitmap icon from build/icon.svg: `node scripts/icons.mjs`.
// Needs rsvg-convert and pngquant (Debian: `apt-get install librsvg2-bin pngquant`).
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const BUILD = new URL('../build/', import.meta.url);
const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const ICO_SIZES = [16, 24, 32, 48, 64, 128, 256];
const ICNS_TYPES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

const source = readFileSync(new URL('icon.svg', BUILD), 'utf8');

/**
 * Full-colour PNG. Small sizes drop the margin that macOS expects, and the smallest drop the cards too,
 * to give the bird every pixel.
 * @param {number} size
 * @returns {Buffer}
 */
function render(size) {
  let input = source;
  if (size <= 48) input = input.replace('viewBox="0 0 256 256"', 'viewBox="20 20 216 216"');
  if (size <= 24) input = input.replaceAll('class="card"', 'display="none"');
  return execFileSync('rsvg-convert', ['--width', `${size}`, '--height', `${size}`], { input });
}

/**
 * Palette PNG, which is much smaller.
 * @param {number} size
 * @returns {Buffer}
 */
function compact(size) {
  return execFileSync('pngquant', ['--strip', '--nofs', '-'], { input: render(size) });
}

/** @returns {Buffer} */
function ico() {
  const directory = Buffer.alloc(6 + 16 * ICO_SIZES.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(ICO_SIZES.length, 4);
  let offset = directory.length;
  const images = ICO_SIZES.map((size, i) => {
    // Windows expects 32-bit images here, and a side of 256 is written as 0.
    const image = render(size);
    const entry = 6 + 16 * i;
    directory.fill(size % 256, entry, entry + 2);
    directory.writeUInt16LE(1, entry + 4);
    directory.writeUInt16LE(32, entry + 6);
    directory.writeUInt32LE(image.length, entry + 8);
    directory.writeUInt32LE(offset, entry + 12);
    offset += image.length;
    return image;
  });
  return Buffer.concat([directory, ...images]);
}

/**
 * @param {string} type
 * @param {Buffer} body
 * @returns {Buffer}
 */
function icnsChunk(type, body) {
  const header = Buffer.alloc(8);
  header.write(type, 'ascii');
  header.writeUInt32BE(body.length + header.length, 4);
  return Buffer.concat([header, body]);
}

/** @returns {Buffer} */
function icns() {
  const chunks = Object.entries(ICNS_TYPES).map(([type, size]) => icnsChunk(type, render(size)));
  return icnsChunk('icns', Buffer.concat(chunks));
}

mkdirSync(new URL('icons/', BUILD), { recursive: true });
for (const size of LINUX_SIZES) writeFileSync(new URL(`icons/${size}x${size}.png`, BUILD), compact(size));
writeFileSync(new URL('icon.png', BUILD), compact(1024));
writeFileSync(new URL('icon.ico', BUILD), ico());
writeFileSync(new URL('icon.icns', BUILD), icns());
