import { DECK, turnUp, type Card } from '../../../shared/cards.ts';
import { goesHome, leadOf, type Move } from '../../../shared/moves.ts';
import { finishingMoves } from '../../engine/automatic.ts';
import { stackUp } from '../../engine/foundations.ts';
import { applyMove, foundationFor, legalMoves } from '../../engine/moves.ts';
import type { Position, Rules } from '../../engine/rules.ts';

/** What one undo takes back: the player's move, then any that the app added. */
export type Step = readonly Move[];

interface Frame {
  position: Position;
  /** The foundations in full, which the table shows and a position does not record. */
  stacks: readonly (readonly Card[])[];
  moveCount: number;
}

function frameAfter(rules: Rules, { position, stacks, moveCount }: Frame, step: Step): Frame {
  for (const move of step) {
    if (goesHome(move)) {
      const index = foundationFor(rules, position, move)!;
      stacks = stacks.with(index, [...stacks[index]!, leadOf(move)]);
    }
    position = applyMove(rules, position, move);
  }
  return { position, stacks, moveCount: moveCount + step.length };
}

/** A dealt layout, the legal steps taken from it, and how many of them stand. It never changes. */
export class History {
  readonly rules: Rules;
  readonly steps: readonly Step[];
  readonly step: number;
  private readonly frames: readonly Frame[];
  private options: { legal: Move[]; finishing: Move[] | undefined } | undefined;

  private constructor(rules: Rules, steps: readonly Step[], frames: readonly Frame[], step: number) {
    this.rules = rules;
    this.steps = steps;
    this.frames = frames;
    this.step = step;
  }

  static from(rules: Rules, start: Position, steps: readonly Step[] = []): History {
    const onTable = new Set(start.piles.flat().map(turnUp));
    const home = DECK.filter((card) => !onTable.has(card));
    const dealt: Frame = { position: start, stacks: stackUp(rules.foundation, home)!, moveCount: 0 };
    return new History(rules, [], [dealt], 0).with(steps);
  }

  /** With each move a step of its own. */
  static ofMoves(rules: Rules, start: Position, moves: readonly Move[]): History {
    return History.from(
      rules,
      start,
      moves.map((move) => [move]),
    );
  }

  get start(): Position {
    return this.frames[0]!.position;
  }

  get frame(): Frame {
    return this.frames[this.step]!;
  }

  get position(): Position {
    return this.frame.position;
  }

  get stepsTaken(): Step[] {
    return this.steps.slice(0, this.step);
  }

  get moves(): Move[] {
    return this.stepsTaken.flat();
  }

  get legal(): Move[] {
    return this.currentOptions().legal;
  }

  /** The moves that would finish a game which can no longer be lost. */
  get finishing(): Move[] | undefined {
    return this.currentOptions().finishing;
  }

  at(step: number): History {
    return new History(this.rules, this.steps, this.frames, step);
  }

  /** With these steps taken, in place of whatever could have been redone. */
  with(steps: readonly Step[]): History {
    const frames = this.frames.slice(0, this.step + 1);
    for (const step of steps) frames.push(frameAfter(this.rules, frames.at(-1)!, step));
    return new History(this.rules, this.stepsTaken.concat(steps), frames, frames.length - 1);
  }

  /** How many of the moves that stand, from the first, stand in the other too. */
  movesSharedWith(other: History): number {
    const [own, others] = [this.moves, other.moves];
    const parting = own.findIndex((move, index) => move !== others[index]);
    return parting < 0 ? own.length : parting;
  }

  /** The latest step that stands within the first `moveCount` moves. */
  stepWithin(moveCount: number): number {
    return this.frames.findLastIndex((frame) => frame.moveCount <= moveCount);
  }

  private currentOptions(): NonNullable<History['options']> {
    const { rules, position } = this;
    return (this.options ??= {
      legal: legalMoves(rules, position),
      finishing: finishingMoves(rules, position),
    });
  }
}
