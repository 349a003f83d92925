// A plain model of what a player's actions do to one computer's record. It shares only the engine.
import { addDays, localDay } from '../../../shared/dates.ts';
import { finishingMoves } from '../../engine/automatic.ts';
import { RULES } from '../../engine/games/index.ts';
import { isWon, legalMoves } from '../../engine/moves.ts';
import { replay } from '../../engine/notation.ts';
import { dealt } from '../../engine/testing/games.ts';

const layouts = new Map();
const dealOf = ({ game, deal }) => `${game} ${deal}`;
export const slotOf = ({ game, daily }) => `${game} ${daily}`;

/** Of two versions of an attempt: a win, then a final loss, the first of each; or else the later dead end. */
const standingOf = ({ result, final, endedAt }) =>
  final ? (result === 'won' ? 2e15 : 1e15) - endedAt : endedAt;

export class Model {
  /** All that a saved profile holds. */
  kept = {
    slots: new Map(),
    seated: undefined,
    history: new Map(),
    helped: new Set(),
    stars: new Set(),
    tries: new Set(),
  };

  get game() {
    return this.kept.slots.get(this.kept.seated);
  }

  positionOf(game) {
    if (!layouts.has(dealOf(game))) layouts.set(dealOf(game), dealt(game.game, game.deal));
    return replay(RULES[game.game], layouts.get(dealOf(game)), game.moves.slice(0, game.step));
  }

  legalIn(game) {
    return game.gaveUp ? [] : legalMoves(RULES[game.game], this.positionOf(game));
  }

  isFinal(game) {
    return game.gaveUp || isWon(this.positionOf(game));
  }

  /** Goes to the deal if it is in progress. */
  open(facts) {
    const current = this.kept.slots.get(slotOf(facts));
    if (current?.deal === facts.deal && !this.isFinal(current)) this.kept.seated = slotOf(facts);
    else this.begin(facts);
  }

  begin({ game, deal, daily }) {
    const { slots, history } = this.kept;
    const left = slots.get(slotOf({ game, daily }));
    const row = history.get(left?.attempt?.id);
    if (row && !this.finishOf(left)) row.final = true;
    else if (left?.attempt) this.end(left, 'abandoned');
    for (const [name, other] of daily ? slots : [])
      if (other.daily && (!other.attempt || this.isFinal(other))) slots.delete(name);
    slots.set((this.kept.seated = slotOf({ game, daily })), { game, deal, daily, moves: [], step: 0 });
  }

  attemptOf(game, id) {
    const wasHelped =
      this.kept.helped.has(dealOf(game)) || this.rows.some((row) => dealOf(row) === dealOf(game) && row.help);
    const shown = new Set(wasHelped ? ['earlier'] : []);
    return (game.attempt ??= { id, undos: 0, shown, startedAt: Date.now(), startDay: localDay(Date.now()) });
  }

  /** Wherever it was shown, it belongs to the deal. */
  help(facts, what) {
    this.kept.helped.add(dealOf(facts));
    for (const game of this.kept.slots.values())
      if (dealOf(game) === dealOf(facts) && !this.isFinal(game)) game.attempt?.shown.add(what);
  }

  finishOf(game) {
    return game.gaveUp ? undefined : finishingMoves(RULES[game.game], this.positionOf(game));
  }

  /** With only its finish to play, a game is won however it is left. */
  end(game, result) {
    const finish = this.finishOf(game);
    if (finish) game.step = (game.moves = [...game.moves.slice(0, game.step), ...finish]).length;
    else game.gaveUp = true;
    this.record(game, finish ? 'won' : result);
  }

  goTo(step) {
    const { game } = this;
    this.kept.history.delete(game.attempt.id);
    if (step < game.step) game.attempt.undos++;
    game.step = step;
    if (this.legalIn(game).length === 0) this.record(game, isWon(this.positionOf(game)) ? 'won' : 'lost');
  }

  /** Games that a wrong clock put in the future go before it, after the last game that was dated rightly. */
  record(game, result) {
    const { shown, ...attempt } = game.attempt;
    const [now, { rows }] = [Date.now(), this];
    const misdated = rows.filter(({ placedAt }) => placedAt > now);
    let place =
      rows.at(-misdated.length - 1)?.placedAt ?? Math.min(now, attempt.startedAt) - misdated.length - 1;
    for (const row of misdated) row.placedAt = ++place;
    const endedAt = (game.endedAt = Math.max(now, attempt.startedAt));
    const ending = {
      result,
      final: !!this.isFinal(game),
      endedAt,
      placedAt: endedAt,
      day: localDay(endedAt),
    };
    const line = game.moves.slice(0, game.step).join(' ');
    this.mergeRow({
      ...attempt,
      game: game.game,
      deal: game.deal,
      daily: game.daily,
      help: shown.size,
      moves: line,
      ...ending,
    });
  }

  mergeRow(row) {
    const known = this.kept.history.get(row.id);
    if (known?.endedAt === row.endedAt && known.moves === row.moves && known.result === row.result) {
      known.final ||= row.final;
      known.placedAt = Math.min(known.placedAt, row.placedAt);
    } else if (!known || standingOf(row) > standingOf(known)) {
      this.kept.history.set(row.id, { ...row });
    }
  }

  /** A final result closes its game, unless that is the very ending on the table. */
  import(rows) {
    for (const row of rows) this.mergeRow(row);
    for (const [slot, game] of this.kept.slots) {
      const row = this.kept.history.get(game.attempt?.id);
      if (row?.final && !(this.isFinal(game) && row.endedAt === game.endedAt)) this.kept.slots.delete(slot);
    }
  }

  merge({ history, helped, stars, tries }) {
    this.import(history.values());
    for (const deal of helped) this.kept.helped.add(deal);
    for (const deal of stars) this.kept.stars.add(deal);
    for (const tried of tries) this.kept.tries.add(tried);
  }

  delete(id) {
    this.kept.history.delete(id);
    for (const [slot, game] of this.kept.slots)
      if (game.attempt?.id === id && this.legalIn(game).length === 0) this.kept.slots.delete(slot);
  }

  /** In the order of play. */
  get rows() {
    return [...this.kept.history.values()].sort((a, b) => a.placedAt - b.placedAt || (a.id < b.id ? -1 : 1));
  }

  get totals() {
    const { rows } = this;
    const count = (result) => rows.filter((row) => row.result === result).length;
    const runs = rows
      .map(({ result }) => (result === 'won' ? 'W' : ' '))
      .join('')
      .split(' ');
    const startOf = (row) => (row.placedAt === row.endedAt ? row.startedAt : row.placedAt);
    const firstTries = [
      ...Map.groupBy(
        rows.toSorted((a, b) => startOf(a) - startOf(b)),
        dealOf,
      ).values(),
    ].map(([first]) => first);
    return {
      played: rows.length,
      won: count('won'),
      lost: count('lost'),
      abandoned: count('abandoned'),
      streak: runs.at(-1).length,
      bestStreak: Math.max(...runs.map((run) => run.length)),
      cleanWins: firstTries.filter(({ result, undos, help }) => result === 'won' && undos + help === 0)
        .length,
    };
  }

  /** On its date, or begun on it and won in the same sitting. A journey west can put that date after today. */
  get dailyStreak() {
    const inTime = ({ day, daily, startDay, startedAt, endedAt }) =>
      day <= daily || (startDay <= daily && endedAt - startedAt <= 3 * 3_600_000);
    const isWonOn = (day) =>
      this.rows.some((row) => row.daily === day && row.result === 'won' && inTime(row));
    const today = localDay(Date.now());
    const latest = [1, 0, -1].map((days) => addDays(today, days)).find(isWonOn) ?? today;
    let streak = 0;
    for (let day = latest; isWonOn(day); day = addDays(day, -1)) streak++;
    return streak;
  }
}
