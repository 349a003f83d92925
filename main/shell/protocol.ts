// Serves the renderer's files, and nothing else, from our own scheme.
import { join } from 'node:path';
import { protocol } from 'electron';
import { SCHEME } from './origin.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Chromium's net::ERR_FILE_NOT_FOUND. */
const FILE_NOT_FOUND = -6;

/** The build puts every file in one folder, so a name has no way out of it. */
const SERVED = new RegExp(`^${SCHEME}://app/([\\w-][\\w.-]*)$`);

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Not `protocol.handle`, which first loads Node's whole fetch library, and slows the launch. */
export function servePages(folder: string): void {
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const name = SERVED.exec(url)?.[1];
    if (!name) return respond({ error: FILE_NOT_FOUND });
    respond({
      path: join(folder, name),
      headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY, 'X-Content-Type-Options': 'nosniff' },
    });
  });
}
