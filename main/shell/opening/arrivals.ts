// All that the system asks Eider to open: at the first launch or a later one, by macOS's events, or by a drop.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dealLink, isDealLink } from '../../../shared/deal-link.ts';
import { excerpt, InputError } from '../../../shared/errors.ts';
import { GAME_IDS } from '../../../shared/games.ts';
import { dealName, parseDeal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import type { Players } from '../../store/players.ts';
import type { Household } from '../household.ts';
import { parseFlags, type Flags } from './flags.ts';
import type { PageLink } from '../page/ipc.ts';

export interface Launch {
  args: string[];
  /** Where it was started, which its file names are relative to. */
  folder: string;
}

/** Linux's file managers may name a file by its URL. */
function pathOf(target: string, folder: string): string {
  try {
    return /^file:/i.test(target) ? fileURLToPath(target) : resolve(folder, target);
  } catch {
    throw new InputError('error.notOpenable', { name: excerpt(target) });
  }
}

/** Asked before any profile is opened. What is wrong with the flags is told later, when they are obeyed. */
export function playerAtLaunch({ args }: Launch, players: Players): number {
  try {
    const { player } = parseFlags(args);
    return player === undefined ? players.last() : players.named(player).id;
  } catch {
    return players.last();
  }
}

/** Opens one thing at a time, in order. A failure is shown to the player, so its promises never reject. */
export class Arrivals {
  private readonly household: Household;
  private readonly link: PageLink;
  private latest: Promise<unknown>;

  constructor(household: Household, link: PageLink, profileOpened: Promise<unknown>) {
    this.household = household;
    this.link = link;
    this.latest = profileOpened;
  }

  obey({ args, folder }: Launch): Promise<unknown> {
    return this.inTurn(async () => {
      const flags = parseFlags(args);
      const { household } = this;
      if (flags.player !== undefined) await household.switchTo(household.players.named(flags.player).id);
      await this.deal(flags);
      for (const target of flags.opened) {
        if (isDealLink(target)) this.link.request('link', target);
        else this.openFile(pathOf(target, folder));
      }
    });
  }

  openFile(path: string): void {
    void this.inTurn(async () => {
      const seat = this.household.current;
      const offer = await seat.offers.offer(path);
      // Each player has their own list of offered files, so the offer is dropped if the player has changed.
      if (seat === this.household.current) this.link.request('offer', offer);
    });
  }

  private inTurn(work: () => Promise<void>): Promise<unknown> {
    return (this.latest = this.latest.then(work).catch((error: unknown) => this.link.report(error)));
  }

  private async deal({ game, deal }: Flags): Promise<void> {
    const { lobby, settings } = this.household.current.backend;
    const chosen = game ?? settings.values.lastGame ?? GAME_IDS[0];
    if (deal === undefined && !game) return;
    if (deal === undefined) await lobby.open(chosen);
    // Where that would leave a started game, the page asks first, as it does for a link.
    else if ((await lobby.start(chosen, { from: 'name', deal, linked: true }, false)) === 'confirm')
      return this.link.request(
        'link',
        dealLink({ game: chosen, deal: dealName(parseDeal(RULES[chosen], deal)) }),
      );
    this.link.request('command', 'table');
  }
}
