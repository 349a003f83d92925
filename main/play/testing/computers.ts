// Three computers that are played at random, under clocks that may be wrong, and a journal of what truly happened.
// It knows none of the record's rules.
import fs from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { mersenneDraw } from '../../engine/random.ts';
import { solve } from '../../solver/index.ts';
import { exported } from '../../store/testing/profile.ts';
import { DUCK, openComputer } from './model-actions.ts';

const DAY_MS = 86_400_000;
const CLOCK_ERRORS = [-2500 * DAY_MS, -30_000, 0, 0, 0, DAY_MS, 1000 * DAY_MS];

/** The start of an attempt, its end, or help with a deal. */
export interface Happening {
  what: 'start' | 'end' | 'help';
  deal: string;
  attempt: string;
  endedAt?: number;
  trueTime: number;
  isRightlyDated: boolean;
  /** What its computer knew of at the time. */
  held: Set<Happening>;
}

export class Computer {
  app;
  clockError = 0;
  knows = new Set<Happening>();
  /** The attempts that it has heard of, and not deleted. */
  attempts = new Set<string>();
  /** Its own profiles and exports, from since it last deleted anything or was replaced. */
  ownFiles: string[] = [];

  get isPlaying() {
    return this.app.view() && !this.app.view().ending;
  }

  get position() {
    return this.app.backend.table.session.state.history;
  }
}

export class World {
  readonly computers = [new Computer(), new Computer(), new Computer()];
  readonly folder: string;
  draw;
  private deals = 0;
  private trueTime = 0;
  private files = 0;
  private empty;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Workers are slow to start, so each run begins by replacing the profiles with an empty one. */
  async begin(seed: number, deals: number) {
    [this.draw, this.deals, this.trueTime] = [
      mersenneDraw(BigInt(seed)),
      deals,
      Date.parse('2027-01-10T12:00Z'),
    ];
    vi.useFakeTimers({ toFake: ['Date'], now: this.trueTime });
    for (const [index, computer] of this.computers.entries()) {
      computer.app ??= await openComputer(join(this.folder, `computer ${index}`));
      this.empty ??= await this.save(computer);
      await this.replace(computer, this.empty);
      computer.clockError = 0;
    }
  }

  close() {
    return Promise.all(this.computers.map(({ app }) => app?.backend.close()));
  }

  pick(list) {
    return list[this.draw(list.length)];
  }

  /** Ten seconds pass, `act` is done on the computer, and the journal notes what began or ended on its table. */
  async on(computer: Computer, act: () => unknown) {
    vi.setSystemTime((this.trueTime += 10_000) + computer.clockError);
    const game = computer.app.backend.table.activity;
    const before = game?.show().attemptId && {
      ending: game.session.ending,
      history: game.session.state.history,
    };
    await act();
    await new Promise(setImmediate);
    const attempt = game?.show().attemptId;
    if (!attempt) return;
    const { deal } = game.session.state.facts;
    if (!before) this.note(computer, { what: 'start', deal, attempt });
    if (game.session.ending && (!before?.ending || before.history !== game.session.state.history))
      this.note(computer, { what: 'end', deal, attempt, endedAt: Date.now() });
  }

  note(computer: Computer, happening) {
    const { knows, clockError } = computer;
    knows.add({
      ...happening,
      trueTime: this.trueTime,
      isRightlyDated: clockError === 0,
      held: new Set(knows),
    });
    computer.attempts.add(happening.attempt);
  }

  async save(computer: Computer) {
    const path = join(this.folder, `${++this.files}.eider`);
    await computer.app.backend.data.call('saveProfile', path);
    computer.ownFiles.push(path);
    return { path, knows: new Set(computer.knows), attempts: new Set(computer.attempts) };
  }

  async export(computer: Computer) {
    const path = join(this.folder, `${++this.files}.jsonl`);
    fs.writeFileSync(path, await exported(computer.app.folder));
    computer.ownFiles.push(path);
  }

  async replace(computer: Computer, { path, knows, attempts }) {
    await computer.app.backend.restoreProfile(path);
    Object.assign(computer, { knows: new Set(knows), attempts: new Set(attempts), ownFiles: [] });
  }

  async merge(computer: Computer, { path, knows = [], attempts = [] }) {
    const counts = await computer.app.backend.attempts.import(path);
    await new Promise(setImmediate);
    for (const happening of knows) computer.knows.add(happening);
    for (const attempt of attempts) computer.attempts.add(attempt);
    return counts;
  }

  /** What a player can do on one computer, besides merging. */
  readonly actions = {
    newGame: (computer) =>
      this.on(computer, () => computer.app.deal(DUCK, `medium-${1 + this.draw(this.deals)}`)),
    move: (computer) => this.play(computer, () => this.pick(computer.position.legal), 1 + this.draw(3)),
    lose: (computer) => this.play(computer, () => computer.position.legal.at(-1)),
    win: async (computer) => {
      if (!computer.isPlaying) await this.actions.newGame(computer);
      const { line = [] } = solve(DUCK, computer.position.position, { positions: 20_000 });
      await this.play(computer, () => line.shift(), line.length);
    },
    giveUp: async (computer) => {
      if (!computer.isPlaying) await this.actions.newGame(computer);
      await this.actions.move(computer);
      if (computer.isPlaying) await this.on(computer, () => computer.app.intend('giveUp'));
    },
    undo: (computer) => computer.app.view()?.can.undo && this.on(computer, () => computer.app.intend('undo')),
    hint: async (computer) => {
      const { app } = computer;
      if (!computer.isPlaying || app.view().coach.hint) return;
      await this.on(computer, async () => {
        app.intend('hint');
        while (app.view().coach.thinking) await new Promise((done) => setTimeout(done, 2));
      });
      const { deal, attemptId: attempt, coach } = app.view();
      if (coach.hint || coach.lock?.after) this.note(computer, { what: 'help', deal, attempt });
    },
    setClock: (computer) => (computer.clockError = this.pick(CLOCK_ERRORS)),
    save: (computer) => (this.draw(3) ? this.save(computer) : this.export(computer)),
    replace: async (computer) => this.replace(computer, await this.save(this.pick(this.computers))),
    delete: async (computer) => {
      const { backend } = computer.app;
      const playing = backend.lobby.inProgress().map(({ attemptId }) => attemptId);
      const id = [...computer.attempts].find(
        (each) => !playing.includes(each) && backend.attempts.summary(each),
      );
      if (!id) return;
      backend.attempts.delete(id);
      await new Promise(setImmediate);
      computer.attempts.delete(id);
      computer.ownFiles = [];
    },
  };

  /** The first move has a moment to itself, so that no game starts and ends in one. */
  private async play(computer: Computer, next: () => string, most = 52) {
    const { app } = computer;
    if (!computer.isPlaying) await this.actions.newGame(computer);
    for (const moves of [Math.min(1, most), most - 1]) {
      await this.on(computer, () => {
        for (let move = 0; move < moves && computer.isPlaying; move++) app.move(next());
      });
    }
  }
}
