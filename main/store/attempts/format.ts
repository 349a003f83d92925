// One attempt as one line of JSON. docs/formats.md describes the format.
import * as v from 'valibot';
import { WITHHELD } from '../../../shared/cards.ts';
import { isDay, localDay } from '../../../shared/dates.ts';
import { InputError } from '../../../shared/errors.ts';
import { LEVELS } from '../../../shared/games.ts';
import {
  END_REASONS,
  RESULT_OF_REASON,
  RESULTS,
  type EndReason,
  type Result,
} from '../../../shared/statistics.ts';
import { dealName, parseDeal } from '../../engine/deals.ts';
import { cardsHome } from '../../engine/foundations.ts';
import { parseGame, RULES } from '../../engine/games/index.ts';
import { isWon, legalMoves } from '../../engine/moves.ts';
import { parseMoves, parsePosition, replay, writePiles } from '../../engine/notation.ts';
import { checkedTrail, writeTrail } from '../../engine/trail.ts';
import { unrecordedHints } from './play-log.ts';
import type { Attempt } from './rows.ts';
import { checked, count, day, dealText, expecting, parseJsonObject } from '../validation.ts';

const FORMAT = 1;
const LONGEST_GAME_MS = 10 ** 11;

function word<const Words extends readonly string[]>(words: Words): v.GenericSchema<string, Words[number]> {
  return v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words));
}

/** A time without a zone is refused: it would mean another moment on every computer. */
function isTimestamp(text: string): boolean {
  const wellFormed = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/.test(text);
  const year = new Date(text).getUTCFullYear();
  return wellFormed && isDay(text.slice(0, 10)) && year >= 1970 && year <= 9000;
}

const timestamp = v.pipe(
  v.string(expecting('expected.timestamp')),
  v.trim(),
  v.toUpperCase(),
  v.check(isTimestamp, expecting('expected.timestamp')),
  v.transform(Date.parse),
);

const line = v.object({
  format: v.literal(FORMAT, expecting('expected.format')),
  id: v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty(expecting('expected.id')),
    v.maxLength(200, expecting('expected.id')),
  ),
  game: v.string(),
  deal: dealText,
  piles: v.array(v.string()),
  moves: v.string(),
  result: word(RESULTS),
  startedAt: timestamp,
  endedAt: v.nullish(timestamp),
  reason: v.nullish(word(END_REASONS)),
  day: v.nullish(day),
  level: v.nullish(word(LEVELS)),
  daily: v.nullish(day, null),
  winnable: v.nullish(v.boolean(), null),
  fair: v.nullish(v.boolean(), null),
  activeMs: v.nullish(v.pipe(count, v.maxValue(LONGEST_GAME_MS)), null),
  undos: v.nullish(count, 0),
  help: v.nullish(count, 0),
  startDay: v.nullish(day),
  firstMoves: v.nullish(v.string(), null),
  hinted: v.nullish(v.array(count), null),
  trail: v.nullish(v.string(), null),
  shuffled: v.nullish(v.boolean(), false),
  final: v.nullish(v.boolean(), false),
  placedAt: v.nullish(timestamp),
  follows: v.nullish(v.array(v.string()), null),
});

function likelyReason(result: Result, isDeadEnd: () => boolean): EndReason {
  if (result === 'lost') return isDeadEnd() ? 'dead-end' : 'gave-up';
  return result === 'won' ? 'won' : 'new-game';
}

/** Reads a line and replays its game, so that nothing is stored which could not have been played. */
export function parseAttempt(text: string): Attempt {
  const object = parseJsonObject(text);
  if (typeof object.format === 'number' && object.format > FORMAT) {
    throw new InputError('error.newerFormat', { format: object.format });
  }
  const { format, ...fields } = checked(line, object);
  const { result, startedAt } = fields;
  const rules = RULES[parseGame(fields.game)];
  const deal = parseDeal(rules, fields.deal);
  if (fields.piles.some((pile) => pile.includes(WITHHELD))) throw new InputError('error.withheld');
  const start = parsePosition(rules, fields.piles);
  if (cardsHome(start.foundations) > 0)
    throw new InputError('error.notDealt', { found: start.piles.flat().length });
  const moves = parseMoves(fields.moves);
  const end = replay(rules, start, moves);
  if (isWon(end) !== (result === 'won')) {
    throw new InputError(result === 'won' ? 'error.notAWin' : 'error.isAWin', { result });
  }

  const reason = fields.reason ?? likelyReason(result, () => legalMoves(rules, end).length === 0);
  if (RESULT_OF_REASON[reason] !== result) throw new InputError('error.reasonDisagrees', { reason, result });
  const endedAt = fields.endedAt ?? startedAt + (fields.activeMs ?? 0);
  if (endedAt < startedAt) throw new InputError('error.endsBeforeStart');
  const endDay = fields.day ?? localDay(endedAt);
  const firstMoves = fields.firstMoves === null ? null : parseMoves(fields.firstMoves);
  if (firstMoves) replay(rules, start, firstMoves);
  if (fields.hinted?.some((index) => index >= (firstMoves ?? moves).length))
    throw new InputError('error.hinted');

  return {
    ...fields,
    game: rules.id,
    deal: dealName(deal),
    level: fields.level ?? deal.level ?? null,
    winnable: result === 'won' || deal.level !== undefined || fields.winnable,
    piles: writePiles(start),
    moves: moves.join(' '),
    reason,
    endedAt,
    day: endDay,
    startDay: fields.startDay ?? [localDay(startedAt), endDay].sort()[0]!,
    firstMoves: firstMoves && firstMoves.join(' '),
    hinted: fields.hinted ?? unrecordedHints(fields),
    trail: fields.trail === null ? null : writeTrail(checkedTrail(rules, start, fields.trail, moves)),
    final: fields.final || reason !== 'dead-end',
    placedAt: fields.placedAt ?? endedAt,
    moveCount: moves.length,
    cardsHome: cardsHome(end.foundations),
  };
}

export function writeAttempt({ moveCount, cardsHome, ...attempt }: Attempt): string {
  const [startedAt, endedAt, placedAt] = [attempt.startedAt, attempt.endedAt, attempt.placedAt].map((time) =>
    new Date(time).toISOString(),
  );
  return JSON.stringify({ format: FORMAT, ...attempt, startedAt, endedAt, placedAt });
}
