// The owner of who plays on this computer. Each player is a folder, named by number and never by name, and what
// is known of them lies in that folder, so no one damaged file can lose a player.
import fs from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { excerpt, InputError } from '../../shared/errors.ts';
import { t } from '../../shared/messages/index.ts';
import { FIRST_PLAYER, KEPT_DAYS, LONGEST_NAME, type Player } from '../../shared/players.ts';
import { withFile } from './file-kind.ts';
import { renameFile } from './held-files.ts';
import { writeWhole } from './profile/backup-files.ts';
import { count } from './validation.ts';

const FACTS = v.object({ name: v.optional(v.string()), removedAt: v.optional(count) });
type Facts = v.InferOutput<typeof FACTS>;

const tidied = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();
const isSameName = (a: string, b: string): boolean => tidied(a).toLowerCase() === tidied(b).toLowerCase();

/** Undefined for a file that is missing or damaged. */
function read<Value>(path: string, schema: v.GenericSchema<Value>): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(fs.readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

function write(path: string, value: Facts | number): Promise<void> {
  return withFile(path, () =>
    writeWhole(path, async (partial) => fs.writeFileSync(partial, JSON.stringify(value), { flush: true })),
  );
}

export class Players {
  private readonly dataFolder: string;
  /** Holds the folders of all but the first player. */
  private readonly others: string;

  constructor(dataFolder: string) {
    this.dataFolder = dataFolder;
    this.others = join(dataFolder, 'players');
  }

  folderOf(id: number): string {
    return id === FIRST_PLAYER ? this.dataFolder : join(this.others, String(id));
  }

  /** In the order in which they were added, the removed ones too. */
  all(): Player[] {
    const entries = fs.existsSync(this.others) ? fs.readdirSync(this.others) : [];
    const ids = entries.filter((entry) => /^[1-9]\d*$/.test(entry)).map(Number);
    return [FIRST_PLAYER, ...ids.filter((id) => id !== FIRST_PLAYER).sort((a, b) => a - b)].map((id) => {
      const { name = t('players.unnamed', { number: id }), removedAt } = this.factsOf(id);
      return { id, name, keptUntil: removedAt === undefined ? null : removedAt + KEPT_DAYS * 86_400_000 };
    });
  }

  /** Refuses one who is not there to play. */
  get(id: number): Player {
    const player = this.present().find((one) => one.id === id);
    if (!player) throw new InputError('players.gone');
    return player;
  }

  named(name: string): Player {
    const present = this.present();
    const player = present.find((one) => isSameName(one.name, name));
    if (player) return player;
    const names = present.map((one) => one.name).join(', ');
    throw new InputError('players.unknown', { name: excerpt(name), names });
  }

  /** Whoever played last. */
  last(): number {
    const id = read(join(this.others, 'last.json'), count);
    return this.present().find((player) => player.id === id)?.id ?? FIRST_PLAYER;
  }

  setLast(id: number): Promise<void> {
    return write(join(this.others, 'last.json'), id);
  }

  async add(name: string): Promise<void> {
    const facts = { name: this.checkedName(name) };
    const folder = this.folderOf(this.all().at(-1)!.id + 1);
    // From now on the first player's name is shown and typed, so it must not change with the language.
    await this.rename(FIRST_PLAYER, this.get(FIRST_PLAYER).name);
    // Made under another name, so that a full disk leaves no nameless player.
    await withFile(this.others, async () => {
      fs.mkdirSync(`${folder}.new`, { recursive: true });
      await write(join(`${folder}.new`, 'player.json'), facts);
      await renameFile(`${folder}.new`, folder);
    });
  }

  rename(id: number, name: string): Promise<void> {
    return this.save(this.get(id).id, { name: this.checkedName(name, id) });
  }

  /** Their folder stays where it is until `deleteExpired` comes to it. */
  async remove(id: number): Promise<void> {
    if (this.get(id).id === FIRST_PLAYER) throw new InputError('players.firstStays');
    await this.save(id, { ...this.factsOf(id), removedAt: Date.now() });
  }

  async bringBack(id: number): Promise<void> {
    const player = this.all().find((one) => one.id === id);
    if (!player) throw new InputError('players.gone');
    await this.save(id, { name: this.checkedName(player.name, id) });
  }

  /** Call it while no removed player's profile is open. */
  async deleteExpired(): Promise<void> {
    for (const { id, keptUntil } of this.all()) {
      if (keptUntil === null || keptUntil > Date.now()) continue;
      // Renamed first, so that a deletion that is cut short leaves no half a player.
      const leaving = `${this.folderOf(id)}.removed-${keptUntil}`;
      await renameFile(this.folderOf(id), leaving);
      await fs.promises.rm(leaving, { recursive: true, maxRetries: 5 });
    }
  }

  private present(): Player[] {
    return this.all().filter(({ keptUntil }) => keptUntil === null);
  }

  private factsOf(id: number): Facts {
    return read(join(this.folderOf(id), 'player.json'), FACTS) ?? {};
  }

  private save(id: number, facts: Facts): Promise<void> {
    return write(join(this.folderOf(id), 'player.json'), facts);
  }

  /** No two players have one name, whatever its case, since `--player` has to tell them apart. */
  private checkedName(typed: string, ownId?: number): string {
    const name = tidied(typed);
    if (name === '') throw new InputError('players.noName');
    if ([...name].length > LONGEST_NAME) throw new InputError('players.longName', { most: LONGEST_NAME });
    const other = this.present().find((player) => player.id !== ownId && isSameName(player.name, name));
    if (other) throw new InputError('players.nameTaken', { name: other.name });
    return name;
  }
}
