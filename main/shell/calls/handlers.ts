// What each call does.
import fs from 'node:fs';
import { app, clipboard, shell } from 'electron';
import { InputError } from '../../../shared/errors.ts';
import { perGame } from '../../../shared/games.ts';
import { currentTranslation } from '../../../shared/messages/index.ts';
import { RULES } from '../../engine/games/index.ts';
import { traitsOf } from '../../engine/traits.ts';
import { listSteps } from '../../play/session/move-list.ts';
import { findSummary, latestResults } from '../../store/attempts/rows.ts';
import { SETTING_SCHEMAS } from '../../store/settings.ts';
import { checked } from '../../store/validation.ts';
import { keepSheet, keptSheet } from '../page/card-sheet.ts';
import { fileHandlers } from './file-handlers.ts';
import { playerHandlers } from './player-handlers.ts';
import type { Household, Seat } from '../household.ts';
import type { Handlers, PageLink } from '../page/ipc.ts';
import { logError, logFolder } from '../log.ts';
import { enableCommands } from '../window/menu-bar.ts';
import type { MainWindow } from '../window/window.ts';

export async function openFolder(folder: 'data' | 'logs'): Promise<void> {
  const path = folder === 'logs' ? logFolder() : app.getPath('userData');
  fs.mkdirSync(path, { recursive: true });
  const cause = await shell.openPath(path);
  if (cause) throw new InputError('error.openFolder', { path, cause });
}

export function createHandlers(
  { player, backend, offers }: Seat,
  household: Household,
  link: PageLink,
  window: MainWindow,
): Handlers {
  const { profile, settings, attempts, table, lobby, practice, analyst, calendar, data } = backend;
  return {
    boot: () => ({
      platform: process.platform,
      translation: currentTranslation(),
      settings: settings.values,
      traits: perGame((game) => traitsOf(RULES[game])),
      today: calendar.today,
      trouble: profile.trouble,
      players: household.players.all(),
      player,
      ...link.greet(),
    }),
    setSetting: ({ key, value }) => settings.set(key, checked(SETTING_SCHEMAS[key], value, key)),

    openGame: (game) => lobby.open(game),
    start: ({ game, source, confirmed }) => lobby.start(game, source, confirmed),
    startLesson: (game) => lobby.startLesson(game),
    startPractice: (request) => lobby.startPractice(request),
    review: (id) => lobby.startReview(id),
    showWin: (revision) => lobby.showWin(revision),
    cancelRequest: () => lobby.cancel(),
    stepBack: () => lobby.stepBack(),
    backToGame: () => lobby.backToGame(),

    intend: ({ revision, intent }) => table.intend(revision, intent),
    setAtTable: (atTable) => table.setAbsent('elsewhere', !atTable),
    enableCommands(enabled) {
      enableCommands(enabled);
      link.mounted();
    },
    moveList: () => (table.session ? listSteps(table.session.state.history) : []),
    copyText: (text) => clipboard.writeText(text),
    gamesInProgress: () => lobby.inProgress(),

    practiceSummary: (topic) => practice.summary(topic),
    ratingHistories: (filter) => practice.ratingHistories(filter),

    statistics: (filter) => data.call('statistics', filter, calendar.today),
    skill: (filter) => data.call('skill', filter),
    analyseAll: () => analyst.analyseAll(),
    isAnalysing: () => analyst.isWorking,
    dailyRecord: (game) => data.call('dailyRecord', game, calendar.today),
    latestResults: (game) => latestResults(profile.db, game),
    personalBests: async (id) => (profile.trouble ? [] : data.call('personalBests', id)),
    historyKeys: (query) => data.call('historyKeys', query),
    historyRows: (keys) => keys.map((key) => findSummary(profile.db, key)),
    attemptSummary: (id) => attempts.summary(id),
    deleteAttempt: (id) => attempts.delete(id),
    dealList: (query) => data.call('dealList', query),
    isStarred: (deal) => backend.stars.has(deal),
    setStar: (change) => backend.whileSaving(async () => backend.stars.set(change)),
    ...fileHandlers(backend, window, offers),
    ...playerHandlers(household),

    about: () => ({
      app: app.getVersion(),
      electron: process.versions.electron,
      chromium: process.versions.chrome,
      node: process.versions.node,
      sqlite: profile.db.prepare<[], string>('SELECT sqlite_version()').pluck().get()!,
      dataFolder: profile.folder,
    }),
    openFolder,
    leaveFullScreen: () => window.current?.setFullScreen(false),
    keptSheet,
    keepSheet,
    reportError: logError,
  };
}
