// The first lesson of a game, which takes only the moves that it walks through.
import { InputError } from '../../../shared/errors.ts';
import type { Move } from '../../../shared/moves.ts';
import type { SessionIntent } from '../../../shared/view.ts';
import { RULES } from '../../engine/games/index.ts';
import { parseMoves } from '../../engine/notation.ts';
import type { Dealt } from '../dealt.ts';
import { History } from '../session/history.ts';
import { Session, STEPPING } from '../session/session.ts';
import { listed, requireLegal, type Automation } from '../session/step.ts';
import { Activity, type Showing } from '../table/activity.ts';

export class Lesson extends Activity {
  readonly session: Session;

  constructor({ facts, start }: Dealt) {
    super();
    this.session = new Session(
      { allows: [...STEPPING, 'move'], refusal: 'refusal.lesson' },
      { facts, history: History.from(RULES[facts.game], start), change: { kind: 'deal', moves: [] } },
    );
  }

  show(): Showing {
    const { rules, step } = this.session.state.history;
    return { mode: 'lesson', lessonMove: this.nextMove, marks: { named: rules.lesson.named?.[step] } };
  }

  override carryOut(intent: SessionIntent, automation: Automation): void {
    if (intent.type === 'move') {
      const { rules, position } = this.session.state.history;
      requireLegal(rules, position, intent.move);
      if (listed(intent.move) !== this.nextMove) throw new InputError('refusal.lesson');
    }
    this.session.carryOut(intent, { ...automation, autoPlay: false });
  }

  private get nextMove(): Move | undefined {
    const { rules, step } = this.session.state.history;
    return parseMoves(rules.lesson.moves)[step];
  }
}
