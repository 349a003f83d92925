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

export class Model {
  /** All that a saved profile holds. */
  kept = {
    slots: new Map(),
    seated: undefined,
    /** In the order of play, whatever the clock says. */
    history: new Map(),
    /** The id of every attempt, in the order that they began. */
    begun: [],
    helped: new Set(),
    stars: new Set(),
    tries: new Set(),
  };

  /** The game that the table says cannot be won, if it does. */
  calledLost;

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
    else if (left?.attempt) this.end(left, left === this.calledLost ? 'lost' : 'abandoned');
    for (const [name, other] of daily ? slots : [])
      if (other.daily && (!other.attempt || this.isFinal(other))) slots.delete(name);
    slots.set((this.kept.seated = slotOf({ game, daily })), { game, deal, daily, moves: [], step: 0 });
  }

  attemptOf(game, id) {
    if (game.attempt) return;
    const shown = new Set(this.kept.helped.has(dealOf(game)) ? ['earlier'] : []);
    game.attempt = { id, undos: 0, shown, startedAt: Date.now(), startDay: localDay(Date.now()) };
    this.kept.begun.push(id);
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

  record(game, result) {
    const { shown, ...attempt } = game.attempt;
    const endedAt = Math.max(Date.now(), attempt.startedAt);
    this.kept.history.set(attempt.id, {
      ...attempt,
      game: game.game,
      deal: game.deal,
      daily: game.daily,
      help: shown.size,
      moves: game.moves.slice(0, game.step).join(' '),
      result,
      final: !!this.isFinal(game),
      endedAt,
      day: localDay(endedAt),
    });
  }

  delete(id) {
    this.kept.history.delete(id);
    for (const [slot, game] of this.kept.slots)
      if (game.attempt?.id === id && this.legalIn(game).length === 0) this.kept.slots.delete(slot);
  }

  get rows() {
    return [...this.kept.history.values()];
  }

  get totals() {
    const { rows } = this;
    const count = (result) => rows.filter((row) => row.result === result).length;
    const runs = rows
      .map(({ result }) => (result === 'won' ? 'W' : ' '))
      .join('')
      .split(' ');
    const { begun, history } = this.kept;
    const tries = begun.flatMap((id) => history.get(id) ?? []);
    const firstTries = [...Map.groupBy(tries, dealOf).values()].map(([first]) => first);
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
