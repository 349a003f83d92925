// The command line's entry point: reads the call, runs it, prints the answers.
import { once } from 'node:events';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { localDay } from '../../shared/dates.ts';
import { describeError, errorCode, excerpt, InputError } from '../../shared/errors.ts';
import { DEAL_CHOICES } from '../../shared/games.ts';
import { t, wordMessage } from '../../shared/messages/index.ts';
import { clampRating, RATINGS } from '../../shared/practice.ts';
import { FIRST_PLAYER } from '../../shared/players.ts';
import { parseGame, RULES } from '../engine/games/index.ts';
import { EVALUATION_VERSION } from '../solver/analysis/version.ts';
import { withFile } from '../store/file-kind.ts';
import { Players } from '../store/players.ts';
import { databasePath, using } from '../store/profile/database.ts';
import { openForReading } from '../store/profile/open.ts';
import { profileState, ruinBehind } from '../store/profile/state.ts';
import { exportTo } from '../store/attempts/export.ts';
import { importFile } from '../store/attempts/import.ts';
import { defaultDataFolder } from '../store/profile/location.ts';
import { statsReport } from '../store/statistics/report.ts';
import * as games from './game-commands.ts';
import { HELP } from './help.ts';
import { dealsIn } from './ranges.ts';

const DEFAULT_SOLVE_MS = 10_000;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  ms: { type: 'string' },
  count: { type: 'string' },
  rating: { type: 'string' },
  player: { type: 'string' },
  'user-data-dir': { type: 'string' },
} as const;

/** Each command's words, and the options that it takes. */
const USAGE: Record<string, string> = {
  deal: 'GAME DEALS',
  replay: 'GAME',
  solve: 'GAME DEALS [--ms N]',
  hint: 'GAME',
  analyse: 'GAME',
  pick: 'GAME LEVEL [--count N]',
  puzzle: 'GAME [--rating N] [--count N]',
  stats: '[--player NAME] [--user-data-dir=DIR]',
  export: '[--player NAME] [--user-data-dir=DIR]',
  import: 'FILE [--player NAME] [--user-data-dir=DIR]',
};

function positive(option: string, text: string | undefined, fallback: number): number {
  const number = Number(text ?? fallback);
  const whole = option === 'ms' ? Number.isFinite(number) : Number.isSafeInteger(number);
  if (!whole || number <= 0) throw new InputError('cli.number', { option, text: excerpt(text ?? '') });
  return number;
}

async function print(answers: Iterable<object> | AsyncIterable<object>): Promise<void> {
  for await (const answer of answers) {
    if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, 'drain');
  }
}

/** Checks the call, and returns the work that it asks for. */
function prepare(args: string[]): () => Promise<unknown> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [typed = '', ...words] = positionals;
  const command = typed.toLowerCase();
  if (values.help || command === 'help') return async () => console.log(HELP);
  if (!Object.hasOwn(USAGE, command)) {
    throw new InputError(command ? 'cli.command' : 'cli.noCommand', { text: excerpt(typed) });
  }
  const usage = USAGE[command]!;
  const required: string[] = usage.replace(/\[.*/, '').match(/[A-Z]+/g) ?? [];
  const countFits = required.includes('DEALS')
    ? words.length >= required.length
    : words.length === required.length;
  const optionsFit = Object.entries(values).every(
    ([option, value]) => value && usage.includes(`--${option}`),
  );
  if (!countFits || !optionsFit) throw new InputError('cli.usage', { usage: `${command} ${usage}` });

  const named = values['user-data-dir'];
  const players = new Players(resolve(named ?? defaultDataFolder()));
  const folder = players.folderOf(values.player ? players.named(values.player).id : FIRST_PLAYER);
  const reading = (read: () => Promise<unknown>) => (): Promise<unknown> =>
    withFile(databasePath(folder), () => {
      // The default folder is absent only until Eider first runs, but one that was named is mistyped.
      if (named && profileState(folder) === 'absent') throw new InputError('profile.absent', { folder });
      return read();
    });
  if (command === 'export') return reading(() => exportTo(folder, 'jsonl', process.stdout));
  if (command === 'import') {
    // Otherwise the heap grows by tens of megabytes over a long import, all of it garbage.
    setFlagsFromString('--optimize-for-size');
    return async () => print([await withFile(words[0]!, () => importFile(folder, words[0]!))]);
  }
  if (command === 'stats') {
    return reading(() =>
      using(openForReading(folder), (db) => print(statsReport(db, localDay(Date.now()), EVALUATION_VERSION))),
    );
  }

  const [game, ...rest] = words as [string, ...string[]];
  const rules = RULES[parseGame(game)];
  if (command === 'replay') return () => print(games.replayLines(rules));
  if (command === 'hint') return () => print(games.hintLines(rules));
  if (command === 'analyse') return () => print(games.analyseLines(rules));
  if (command === 'pick') {
    const choice = DEAL_CHOICES.find((name) => name === rest[0]!.trim().toLowerCase());
    if (!choice)
      throw new InputError('error.level', { text: excerpt(rest[0]!), levels: DEAL_CHOICES.join(', ') });
    const count = positive('count', values.count, 1);
    return () => print(games.pickSome(rules, choice, count));
  }
  if (command === 'puzzle') {
    const rating = Number(values.rating ?? RATINGS.first);
    if (clampRating(rating) !== rating)
      throw new InputError('cli.rating', { ...RATINGS, text: excerpt(values.rating!) });
    const count = positive('count', values.count, 1);
    return () => print(games.makePuzzles(rules, rating, count));
  }
  const deals = dealsIn(rules, rest);
  const ms = positive('ms', values.ms, DEFAULT_SOLVE_MS);
  return () => print(command === 'deal' ? games.dealAll(rules, deals) : games.solveAll(rules, deals, ms));
}

function fail(error: unknown, status: number): void {
  const cause = error instanceof InputError ? wordMessage(error.reason) : describeError(error);
  const ruin = ruinBehind(error);
  console.error((ruin ? t(`profile.${ruin}`) : cause).replace(/\s*\n\s*/g, ' '));
  process.exitCode = status;
}

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') fail(error, 1);
  process.exit();
});

try {
  prepare(process.argv.slice(2))().catch((error: unknown) => fail(error, 1));
} catch (error) {
  fail(error, 2);
}
