// The small position of a strategy page. It is played on that page, so each call brings all its moves.
import { InputError } from '../../../../shared/errors.ts';
import { goesHome, leadOf, type Move } from '../../../../shared/moves.ts';
import type { ExampleRequest, ExampleView } from '../../../../shared/practice.ts';
import { RULES } from '../../../engine/games/index.ts';
import { parsePosition, withhold } from '../../../engine/notation.ts';
import { playedMove } from '../../../solver/mistakes/traits.ts';
import type { SolverQueue } from '../../workers/solver-queue.ts';
import examples from './examples.json' with { type: 'json' };
import { Question } from './question.ts';

export async function playExample(
  solver: SolverQueue,
  { game, kind, moves }: ExampleRequest,
): Promise<ExampleView> {
  const written = (examples[game] as Partial<Record<string, string>>)[kind];
  if (!written) throw new InputError('refusal.stale');
  const [trap, ...piles] = written.split(',') as [Move, ...string[]];
  const rules = RULES[game];
  const facts = { game, deal: '', level: null, daily: null, winnable: true, fair: null };
  const question = new Question(
    solver,
    { facts, start: parsePosition(rules, piles), trap, ownDay: null },
    { score: () => null, changed() {} },
  );
  const { session } = question;
  for (const move of moves) session.carryOut({ type: 'move', move }, { autoPlay: false, autoFinish: false });
  await question.catchUp();

  const { position, legal } = session.state.history;
  const named = legal.map((move) => ({
    moves: [move],
    onto: playedMove(rules, position, move).base ?? null,
  }));
  // One space is as good as another.
  const distinct = Map.groupBy(
    named,
    ({ moves: [move], onto }) => `${leadOf(move!)} ${onto} ${goesHome(move!)}`,
  );
  const { answer } = question.view;
  return {
    piles: withhold(position).piles,
    foundations: position.foundations,
    choices: answer ? [] : [...distinct.values()].map(([first]) => first!),
    answer,
  };
}
