// The owner of the games in progress: each game's ordinary deal, and each daily deal that was begun.
import { EventEmitter } from 'node:events';
import { InputError } from '../../../../shared/errors.ts';
import type { GameId } from '../../../../shared/games.ts';
import type { HelpTally } from '../../../../shared/help.ts';
import type { DealFacts, EndReason } from '../../../../shared/statistics.ts';
import type { Attempts } from '../../../store/attempts/attempts.ts';
import { totalOf } from '../../../store/attempts/conclusions.ts';
import type { Copy } from '../../../store/attempts/facts.ts';
import type { Profile } from '../../../store/profile/profile.ts';
import {
  deleteGame,
  loadGame,
  saveGame,
  savedSlots,
  slotName,
  type Slot,
} from '../../../store/saved-games.ts';
import { dealDigest, type Dealt } from '../../dealt.ts';
import type { Help } from '../../session/help.ts';
import { Game, type GameStart, type Keeper } from './game.ts';
import { fromSaved, toSaved } from './stored.ts';

const factsOf = ({ session }: Game): DealFacts => session.state.facts;

export class GamesInProgress extends EventEmitter<{ unreadable: [GameId, unknown] }> implements Keeper {
  private readonly profile: Profile;
  private readonly attempts: Attempts;
  /** Read when first asked for. Null is a slot that is known to be empty. */
  private readonly slots = new Map<string, { slot: Slot; game: Game | null }>();

  constructor(profile: Profile, attempts: Attempts) {
    super();
    this.profile = profile;
    this.attempts = attempts;
    profile.on('changed', (how) => this.saveAgain(how === 'found'));
  }

  get(slot: Slot): Game | undefined {
    const known = this.slots.get(slotName(slot));
    if (known) return known.game ?? undefined;
    const game = this.load(slot);
    if (game) this.slots.set(slotName(slot), { slot, game });
    return game;
  }

  all(): Game[] {
    for (const slot of savedSlots(this.profile.db)) this.get(slot);
    return this.loaded();
  }

  /** The game of an attempt, while that can still be played on. */
  playable(attemptId: string): Game | undefined {
    return this.all().find(({ state, session }) => state.attempt?.id === attemptId && !session.final);
  }

  /** Takes its slot from whatever was there, which ends for `reason`. */
  begin(start: GameStart, reason: EndReason): Game {
    const slot = { game: start.facts.game, daily: start.facts.daily };
    const [game, left] = [new Game(this, { ...start, change: { kind: 'deal', moves: [] } }), this.get(slot)];
    // Daily deals that were only looked at, or are past undoing, would otherwise be kept for ever.
    const idle = (slot.daily ? this.all() : []).filter(
      ({ state, session }) => !state.attempt || session.final,
    );
    this.profile.together(() => {
      if (left?.state.attempt) left.end(reason);
      for (const facts of idle.map(factsOf)) if (facts.daily && facts.game === slot.game) this.remove(facts);
      this.slots.set(slotName(slot), { slot, game });
      this.commit(game, false);
    });
    return game;
  }

  /** Stores the game and its attempt in one transaction. One that has left its slot may still be graded. */
  commit(game: Game, hasAttemptChanged: boolean): void {
    const [facts, { copy }] = [factsOf(game), game];
    const isInSlot = this.slots.get(slotName(facts))?.game === game;
    this.profile.together(() => {
      if (copy && isInSlot && (hasAttemptChanged || !copy.ending)) this.attempts.save(copy);
      else if (copy) this.attempts.learn(copy.id, copy);
      if (!isInSlot) return;
      const saved = toSaved(game);
      this.profile.write(`game ${slotName(facts)}`, (db) => saveGame(db, saved));
    });
  }

  helpWith(copy: Copy): HelpTally {
    return this.attempts.helpWith(copy);
  }

  /** The one way in for help, whichever screen showed it. */
  noteHelp(dealt: Dealt, help: Help): void {
    const cards = dealDigest(dealt);
    const open = this.all().filter(({ session }) => !session.final && dealDigest(session.dealt) === cards);
    const attempt = open.find(({ state }) => state.attempt)?.state.attempt!.id ?? null;
    this.profile.together(() => {
      if (!help.goesOn) this.attempts.noteHelp({ cards, attempt, kind: help.kind, about: help.about ?? '' });
      for (const game of open) game.takeHelp(help);
    });
    for (const game of open) game.recountHelp();
  }

  /** After the record has changed. Returns the games that have gone with that. */
  followRecord(): Game[] {
    const over = this.loaded().filter(({ copy }) => copy && this.isOverElsewhere(copy));
    for (const game of over) this.remove(factsOf(game));
    for (const game of this.loaded()) game.recountHelp();
    return over;
  }

  /** After the profile's contents were replaced. */
  forget(): void {
    this.slots.clear();
  }

  private isOverElsewhere(copy: Copy): boolean {
    return !this.profile.isUnreadable && this.attempts.isOverElsewhere(copy);
  }

  private remove({ game, daily }: Slot): void {
    const slot = { game, daily };
    this.slots.set(slotName(slot), { slot, game: null });
    this.profile.write(`game ${slotName(slot)}`, (db) => deleteGame(db, slot));
  }

  private loaded(): Game[] {
    return [...this.slots.values()].flatMap(({ game }) => game ?? []);
  }

  /**
   * Writes the games in memory to a file that was recovered, or that turned up after a launch without it. A game
   * that such a file has in the same slot was left for the one in memory.
   */
  private saveAgain(wasUnread: boolean): void {
    for (const { slot, game } of this.slots.values()) {
      const left = wasUnread ? this.load(slot) : undefined;
      this.slots.set(slotName(slot), { slot, game });
      left?.end('new-game');
      if (left?.copy) this.attempts.save(left.copy);
      if (game) this.keepHelped(game);
      if (game) this.commit(game, true);
      else this.remove(slot);
    }
  }

  /** Damage may have taken the record of its help, which must not make its win clean. */
  private keepHelped({ copy, helpTally, session }: Game): void {
    if (copy && totalOf(helpTally) > 0 && totalOf(this.helpWith(copy)) === 0)
      this.attempts.noteHelp({
        cards: dealDigest(session.dealt),
        attempt: copy.id,
        kind: 'earlier',
        about: '',
      });
  }

  private load(slot: Slot): Game | undefined {
    try {
      const saved = loadGame(this.profile.db, slot);
      if (!saved) return undefined;
      const copy = saved.attempt === null ? undefined : this.attempts.ownCopy(saved.attempt);
      const start = fromSaved(saved, copy);
      // Version 3 could learn from a merge that the dead end in a slot had been left.
      const wasLeft = copy?.ending?.reason === 'dead-end' && copy.ending.final;
      if (saved.attempt === null || (copy && !wasLeft && !this.isOverElsewhere(copy)))
        return new Game(this, start);
      this.remove(slot);
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.slots.set(slotName(slot), { slot, game: null });
      this.emit('unreadable', slot.game, error);
      return undefined;
    }
  }
}
