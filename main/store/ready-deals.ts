// What New Game may give on this computer, whoever is playing. It is kept apart from the profiles, since a
// profile travels, and two computers would then give the same "new" deals.
import fs from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { LEVELS, type GameId, type Level } from '../../shared/games.ts';
import type { NamedDeal } from '../../shared/statistics.ts';
import { gameId } from './validation.ts';

/** The piles are kept, since building them again is too slow for the main thread. */
const FOUND = v.object({ game: gameId, deal: v.string(), level: v.picklist(LEVELS), piles: v.string() });
const KEPT = v.object({
  foundBy: v.string(),
  found: v.array(FOUND),
  /** Those that New Game has given, the latest last. */
  given: v.array(v.string()),
  /** Those of the shipped deals that are not to be given again. */
  dropped: v.array(v.string()),
});

export type FoundDeal = v.InferOutput<typeof FOUND>;
type Kept = v.InferOutput<typeof KEPT>;

const keyOf = ({ game, deal }: NamedDeal): string => `${game} ${deal}`;

/** The file is only a cache: one that cannot be read or written costs nothing but a search. */
export class ReadyDeals {
  private readonly folder: string;
  private readonly oddsVersion: number;
  private loaded: Kept | undefined;

  constructor(folder: string, oddsVersion: number) {
    this.folder = folder;
    this.oddsVersion = oddsVersion;
  }

  found(game: GameId, level: Level): FoundDeal[] {
    return this.kept.found.filter((one) => one.game === game && one.level === level);
  }

  /** 0 for a deal that was never given, and otherwise the higher the more lately it was. */
  turnOf(deal: NamedDeal): number {
    return this.kept.given.indexOf(keyOf(deal)) + 1;
  }

  isDropped(deal: NamedDeal): boolean {
    return this.kept.dropped.includes(keyOf(deal));
  }

  add(deal: FoundDeal): void {
    this.save({ found: [...this.kept.found, deal] });
  }

  give(deal: NamedDeal): void {
    this.save({ given: [...this.kept.given.filter((key) => key !== keyOf(deal)), keyOf(deal)] });
  }

  drop(deals: readonly NamedDeal[]): void {
    if (deals.length === 0) return;
    const { found, given, dropped } = this.kept;
    const keys = new Set(deals.map(keyOf));
    this.save({
      found: found.filter((deal) => !keys.has(keyOf(deal))),
      given: given.filter((key) => !keys.has(key)),
      // One that was found here will never be drawn again, so it need not be remembered.
      dropped: [...dropped, ...[...keys].filter((key) => !found.some((deal) => keyOf(deal) === key))],
    });
  }

  private get path(): string {
    return join(this.folder, 'deals.json');
  }

  /** Found deals do not outlast the odds that made them fair, or go with a copy of the folder, which has another inode. */
  private get finder(): string {
    return `${this.oddsVersion} ${fs.statSync(this.folder).ino}`;
  }

  private get kept(): Kept {
    return (this.loaded ??= this.read());
  }

  private read(): Kept {
    try {
      const kept = v.parse(KEPT, JSON.parse(fs.readFileSync(this.path, 'utf8')));
      return kept.foundBy === this.finder ? kept : { ...kept, found: [] };
    } catch {
      return { foundBy: '', found: [], given: [], dropped: [] };
    }
  }

  private save(changes: Partial<Kept>): void {
    this.loaded = { ...this.kept, ...changes };
    try {
      fs.writeFileSync(this.path, JSON.stringify({ ...this.loaded, foundBy: this.finder }));
    } catch {
      // The profile meets the same disk, and warns the player.
    }
  }
}
