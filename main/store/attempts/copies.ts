// Copies of attempts as rows of `attempt_copies`. Each row also caches what follows from its facts.
import { DECK } from '../../../shared/cards.ts';
import { goesHome, splitMoves } from '../../../shared/moves.ts';
import { RESULT_OF_REASON, type EndReason, type Result } from '../../../shared/statistics.ts';
import { sql, type Database } from '../profile/database.ts';
import { parseJson } from '../validation.ts';
import { isCleanTry } from './conclusions.ts';
import { digestOf, endingId, type Copy } from './facts.ts';
import { linesOf } from './play-log.ts';

/** The `import` of a copy that was played on this record. An attempt has at most one, and only it ever grows. */
export const OWN = 0;

/** Of the copies of one attempt, one stands, as `ended` or still `open`. */
export type Status = 'ended' | 'open' | 'dropped';

export interface CopyRow extends Pick<
  Copy,
  'id' | 'game' | 'deal' | 'level' | 'daily' | 'startedAt' | 'startDay' | 'activeMs'
> {
  winnable: number | null;
  fair: number | null;
  shuffled: number;
  piles: string;
  follows: string | null;
  log: string | null;
  moves: string | null;
  firstMoves: string | null;
  hinted: string | null;
  trail: string | null;
  undos: number;
  reason: EndReason | null;
  endedAt: number | null;
  day: string;
  final: number;
  broughtHelp: number | null;
  broughtPlace: number | null;
  cards: string;
  ending: string | null;
  result: Result | null;
  moveCount: number;
  cardsHome: number;
  hasFirstLine: number;
  status: Status;
  firstTry: number;
  help: number;
  cleanTry: number;
  placedAt: number | null;
}

export type StoredRow = CopyRow & { key: number; import: number };

export const asNumber = (flag: boolean | null): number | null => (flag === null ? null : Number(flag));
export const asFlag = (number: number | null): boolean | null => (number === null ? null : number === 1);

/** Lists of ids are stored as JSON. One that damage has garbled reads as empty. */
export function idsIn(text: string): string[] {
  const ids = parseJson(text);
  return Array.isArray(ids) ? ids : [];
}

/** Its last five columns are those of a game alone on its deal, until `settle` and `reorder` know better. */
export function toRow(copy: Copy): CopyRow {
  const { id, game, deal, level, daily, startedAt, startDay, activeMs, piles, play, ending } = copy;
  const { moves, hinted, undos } = linesOf(play);
  const [line, kept] = [splitMoves(moves), typeof play === 'string' ? undefined : play];
  const dealtCards = piles.reduce((sum, pile) => sum + Math.ceil(pile.length / 3), 0);
  const help = ending?.brought?.help ?? 0;
  return {
    id,
    game,
    deal,
    level,
    daily,
    startedAt,
    startDay,
    activeMs,
    winnable: asNumber(copy.winnable),
    fair: asNumber(copy.fair),
    shuffled: Number(copy.shuffled),
    piles: piles.join(),
    follows: copy.follows && JSON.stringify(copy.follows),
    log: kept ? null : (play as string),
    moves: kept?.moves ?? null,
    firstMoves: kept?.firstMoves ?? null,
    hinted: kept?.hinted?.join() ?? null,
    trail: kept?.trail ?? null,
    undos,
    reason: ending?.reason ?? null,
    endedAt: ending?.endedAt ?? null,
    day: ending?.day ?? startDay,
    final: Number(ending?.final ?? false),
    broughtHelp: ending?.brought?.help ?? null,
    broughtPlace: ending?.brought?.placedAt ?? null,
    cards: digestOf(game, piles),
    ending: endingId(copy),
    result: ending && RESULT_OF_REASON[ending.reason],
    moveCount: line.length,
    cardsHome: DECK.length - dealtCards + line.filter(goesHome).length,
    hasFirstLine: Number(hinted !== null),
    status: ending ? 'ended' : 'open',
    firstTry: 1,
    help,
    cleanTry: Number(isCleanTry({ firstTry: true, undos, help })),
    placedAt: ending && (ending.brought?.placedAt ?? ending.endedAt),
  };
}

export function fromRow(row: CopyRow): Copy {
  const {
    id,
    game,
    deal,
    level,
    daily,
    startedAt,
    startDay,
    activeMs,
    firstMoves,
    trail,
    undos,
    reason,
    day,
  } = row;
  const hinted = row.hinted === null ? null : (row.hinted.match(/\d+/g) ?? []).map(Number);
  const brought = row.broughtPlace === null ? null : { help: row.broughtHelp!, placedAt: row.broughtPlace };
  return {
    id,
    game,
    deal,
    level,
    daily,
    winnable: asFlag(row.winnable),
    fair: asFlag(row.fair),
    piles: row.piles.split(','),
    shuffled: row.shuffled === 1,
    startedAt,
    startDay,
    follows: row.follows === null ? null : idsIn(row.follows),
    activeMs,
    play: row.log ?? { moves: row.moves ?? '', firstMoves, hinted, trail, undos },
    ending: reason && { reason, endedAt: row.endedAt!, day, final: row.final === 1, brought },
  };
}

let insertion: string | undefined;

/** Binds by position, which is several times faster than by name. Every row of `toRow` has its columns in one order. */
export function insertRow(db: Database, row: CopyRow, importNumber: number): void {
  const values = Object.values(row);
  insertion ??= `INSERT INTO attempt_copies (import, ${Object.keys(row).join()}) VALUES (?${',?'.repeat(values.length)})`;
  sql(db, insertion).run(importNumber, ...values);
}

/** Writes only the columns that differ, which spares the indexes. Returns whether any did. */
export function updateRow(db: Database, stored: StoredRow, values: Partial<CopyRow>): boolean {
  const changed = Object.entries(values).filter(
    ([column, value]) => stored[column as keyof CopyRow] !== value,
  );
  if (changed.length === 0) return false;
  const columns = changed.map(([column]) => `${column} = ?`).join();
  sql(db, `UPDATE attempt_copies SET ${columns} WHERE key = ?`).run(
    ...changed.map(([, value]) => value),
    stored.key,
  );
  return true;
}

export function rowsOf(db: Database, id: string): StoredRow[] {
  return sql<StoredRow>(db, 'SELECT * FROM copies WHERE id = ? ORDER BY key').all(id);
}

/** How many imports have landed, here or from the command line. */
export function importsLanded(db: Database): number {
  return sql<number>(db, 'SELECT landed FROM imports').pluck().get()!;
}
