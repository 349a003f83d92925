// What each call's argument must look like. The renderer is not trusted to get it right.
import * as v from 'valibot';
import { MOST_SHEET_PIXELS, SHEET_NAME } from '../../../shared/card-sheet.ts';
import { COMMANDS } from '../../../shared/commands.ts';
import { DEAL_CHOICES, LEVELS } from '../../../shared/games.ts';
import type { Argument, CallName } from '../../../shared/ipc.ts';
import { MISTAKE_KINDS } from '../../../shared/mistakes.ts';
import { PRACTICE_SOURCES } from '../../../shared/practice.ts';
import { DEAL_GROUPS, DEAL_LISTS, HISTORY_SORTS, PLAY_STYLES, RESULTS } from '../../../shared/statistics.ts';
import { COACH_QUESTIONS, PLAIN_INTENTS, PRACTICE_INTENTS } from '../../../shared/view.ts';
import { parseMoves } from '../../engine/notation.ts';
import { SETTING_KEYS } from '../../store/settings.ts';
import { count, day, gameId, expecting } from '../../store/validation.ts';

const nothing = v.undefined();
const text = v.pipe(v.string(), v.maxLength(10_000));
const topic = { game: gameId, kind: v.optional(v.picklist(MISTAKE_KINDS)) };
const choice = v.picklist(DEAL_CHOICES);
const filter = {
  game: v.optional(gameId),
  level: v.optional(choice),
  from: v.optional(day),
  style: v.optional(v.picklist(PLAY_STYLES)),
  group: v.optional(v.picklist(DEAL_GROUPS)),
};

const source = v.variant('from', [
  v.object({ from: v.literal('choice'), choice }),
  v.object({ from: v.literal('name'), deal: text, linked: v.optional(v.boolean()) }),
  v.object({ from: v.literal('daily'), day }),
  v.object({ from: v.literal('history'), id: text }),
  v.object({ from: v.literal('restart') }),
]);

const move = v.pipe(
  text,
  v.transform(parseMoves),
  v.length(1, expecting('expected.move')),
  v.transform(([only]) => only!),
);
const intent = v.variant('type', [
  v.object({ type: v.literal('move'), move }),
  v.object({ type: v.literal('jump'), step: count }),
  v.object({ type: v.literal('pause'), paused: v.boolean() }),
  v.object({
    type: v.literal('goTo'),
    place: v.union([v.strictObject({ step: count }), v.strictObject({ takenBack: count })]),
    better: v.boolean(),
  }),
  v.object({ type: v.literal('showFaceDown'), shown: v.boolean() }),
  v.object({ type: v.picklist(['retry', ...PRACTICE_INTENTS]) }),
  v.object({ type: v.picklist(PLAIN_INTENTS) }),
  v.object({ type: v.picklist(COACH_QUESTIONS) }),
]);

export const ARGUMENTS: { [Name in CallName]: v.GenericSchema<unknown, Argument<Name>> } = {
  boot: nothing,
  setSetting: v.object({ key: v.picklist(SETTING_KEYS), value: v.unknown() }),
  openGame: gameId,
  start: v.object({ game: gameId, source, confirmed: v.boolean() }),
  cancelRequest: nothing,
  intend: v.object({ revision: count, intent }),
  setAtTable: v.boolean(),
  enableCommands: v.array(v.picklist(COMMANDS)),
  moveList: nothing,
  copyText: text,
  gamesInProgress: nothing,
  startLesson: gameId,
  review: text,
  showWin: count,
  stepBack: nothing,
  backToGame: nothing,
  practiceSummary: v.object(topic),
  ratingHistories: v.object(filter),
  startPractice: v.object({ ...topic, source: v.picklist(PRACTICE_SOURCES) }),
  statistics: v.object(filter),
  skill: v.object(filter),
  analyseAll: nothing,
  isAnalysing: nothing,
  dailyRecord: gameId,
  latestResults: gameId,
  personalBests: text,
  historyKeys: v.object({
    ...filter,
    result: v.optional(v.picklist(RESULTS)),
    deal: v.optional(text),
    sort: v.picklist(HISTORY_SORTS),
    descending: v.boolean(),
  }),
  historyRows: v.pipe(v.array(count), v.maxLength(500)),
  attemptSummary: text,
  deleteAttempt: text,
  dealList: v.object({ list: v.picklist(DEAL_LISTS), game: filter.game, level: filter.level, limit: count }),
  isStarred: v.object({ game: gameId, deal: text }),
  setStar: v.object({
    game: gameId,
    deal: text,
    level: v.nullable(v.picklist(LEVELS)),
    starred: v.boolean(),
  }),
  exportGames: v.picklist(['jsonl', 'csv']),
  importGames: nothing,
  saveProfile: nothing,
  chooseProfile: nothing,
  restoreOffered: count,
  importOffered: count,
  backups: nothing,
  chooseBackup: text,
  resetStatistics: nothing,
  switchPlayer: count,
  addPlayer: text,
  renamePlayer: v.object({ id: count, name: text }),
  removePlayer: count,
  bringBackPlayer: count,
  gamesOfPlayer: count,
  about: nothing,
  openFolder: v.picklist(['data', 'logs']),
  leaveFullScreen: nothing,
  keptSheet: nothing,
  keepSheet: v.object({
    name: v.pipe(text, v.regex(SHEET_NAME)),
    png: v.pipe(
      v.instance(Uint8Array),
      v.check(({ length }) => length <= 4 * MOST_SHEET_PIXELS),
    ),
  }),
  reportError: text,
};
