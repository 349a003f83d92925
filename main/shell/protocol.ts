// Serves the renderer's files, and nothing else, from our own scheme.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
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

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** The build puts every file in one folder, so a name has no way out of it. */
const SERVED = new RegExp(`^${SCHEME}://app/([\\w-][\\w.-]*)$`);

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(folder: string): void {
  protocol.handle(SCHEME, ({ url }) => {
    const name = SERVED.exec(url)?.[1] ?? '';
    const type = TYPES[extname(name)];
    if (!type) return Response.error();
    return new Response(readFileSync(join(folder, name)), {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
