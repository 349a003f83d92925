// Serves the renderer's files and its picture of the deck, and nothing else, from our own scheme.
import fs from 'node:fs';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { SHEET_FILE, sheetFolder } from './card-sheet.ts';
import { SCHEME } from './origin.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY, 'X-Content-Type-Options': 'nosniff' };

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.png': 'image/png',
};

/** Chromium's net error code. */
const FILE_NOT_FOUND = -6;

/** The build puts every file in one folder, so a name has no way out of it. */
const SERVED = new RegExp(`^${SCHEME}://app/([\\w-][\\w.-]*)$`);

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/**
 * By a deprecated call, for a measured gain: `protocol.handle` has main load Node's fetch library before the first
 * page can be served, which adds 55 ms to a launch of 750 (medians of 15, on Electron 41).
 */
export function servePages(folder: string): void {
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    const name = SERVED.exec(url)?.[1] ?? '';
    const mimeType = MEDIA_TYPES[extname(name)];
    const path = join(SHEET_FILE.test(name) ? sheetFolder() : folder, name);
    if (!mimeType || !fs.existsSync(path)) return answer({ error: FILE_NOT_FOUND });
    answer({ data: fs.readFileSync(path), mimeType, headers: HEADERS });
  });
}
