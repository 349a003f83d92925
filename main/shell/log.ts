import { join } from 'node:path';
import { app } from 'electron';

const LOG_LIMIT_BYTES = 2 ** 20;

export function logFolder(): string {
  return join(app.getPath('userData'), 'logs');
}

/** Loaded when first needed, to keep it off the launch path. Its Node build opens no IPC channel. */
async function loadLogger(): Promise<{ info(text: string): void; error(error: unknown): void }> {
  const { default: logger } = await import('electron-log/node');
  logger.transports.file.resolvePathFn = () => join(logFolder(), 'eider.log');
  // Past this the file becomes eider.old.log, and a new one begins.
  logger.transports.file.maxSize = LOG_LIMIT_BYTES;
  logger.transports.console.level = 'error';
  return logger;
}

let logger: ReturnType<typeof loadLogger> | undefined;

export async function logInfo(text: string): Promise<void> {
  (await (logger ??= loadLogger())).info(text);
}

export async function logError(error: unknown): Promise<void> {
  (await (logger ??= loadLogger())).error(error);
}
