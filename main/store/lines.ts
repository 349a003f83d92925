import { InputError } from '../../shared/errors.ts';

const LINE_LIMIT_BYTES = 2 ** 20;
const [LINE_FEED, CARRIAGE_RETURN] = [0x0a, 0x0d];

/** Also drops a byte-order mark, which joined files have in the middle. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

export interface Line {
  /** From 1, counting blank lines, as an editor does. */
  number: number;
  /** The line without surrounding space. Throws if it is too long or is not UTF-8. */
  read(): string;
}

function decode(bytes: Buffer): string {
  if (bytes.length > LINE_LIMIT_BYTES) throw new InputError('error.lineTooLong');
  try {
    return utf8.decode(bytes).trim();
  } catch {
    throw new InputError('error.notUtf8');
  }
}

/** Splits at LF, CRLF or CR. Unlike node:readline, it reports a line over the limit without gathering all of it. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let number = 0;
  let previous = 0;
  let rest: Buffer = Buffer.alloc(0);
  let skipping = false;
  const lineOf = (bytes: Buffer): Line => ({ number: ++number, read: () => decode(bytes) });

  for await (const chunk of chunks) {
    let start = 0;
    for (let index = 0; index < chunk.length; previous = chunk[index++]!) {
      const byte = chunk[index];
      if (byte !== LINE_FEED && byte !== CARRIAGE_RETURN) continue;
      const endsCrlf = byte === LINE_FEED && previous === CARRIAGE_RETURN;
      if (!endsCrlf && !skipping) yield lineOf(Buffer.concat([rest, chunk.subarray(start, index)]));
      [rest, start, skipping] = [Buffer.alloc(0), index + 1, false];
    }
    if (!skipping) rest = Buffer.concat([rest, chunk.subarray(start)]);
    if (rest.length > LINE_LIMIT_BYTES) {
      yield lineOf(rest);
      [rest, skipping] = [Buffer.alloc(0), true];
    }
  }
  if (rest.length > 0) yield lineOf(rest);
}
