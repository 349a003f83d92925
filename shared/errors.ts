import { t, type MessageId, type MessageValues } from './messages/index.ts';

/** Something that a person got wrong or can put right. Any other exception is a fault of ours. */
export class InputError extends Error {
  readonly code: MessageId;

  constructor(code: MessageId, values?: MessageValues) {
    super(t(code, values));
    this.code = code;
  }
}

/** Input as it is echoed in a message: on one line, and short. */
export function excerpt(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > 40 ? `${line.slice(0, 40)}…` : line;
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
