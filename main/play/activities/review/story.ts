// Picks the one thing to say of a game: where it was lost and whether that could be seen, or a win's closest call.
import {
  faultsOf,
  mistakesOf,
  type Findings,
  type ReviewedMove,
  type ReviewPlace,
  type Story,
  type StoryKind,
} from '../../../../shared/review.ts';
import type { AttemptFacts } from '../../../../shared/statistics.ts';

const told = (kind: StoryKind, place: ReviewPlace, worthALook: ReviewPlace | null = null): Story => ({
  kind,
  place,
  worthALook,
});

function storyOfWin(findings: Findings): Story {
  const { moves } = findings;
  const [worst] = mistakesOf(findings);
  if (worst) return told('step' in worst.place ? 'wonDespite' : 'wonAfterUndo', worst.place);
  const trap = moves.find(({ trap }) => trap?.reason) ?? moves.find(({ trap }) => trap);
  if (trap) return told('wonPastTrap', { step: trap.step });
  const [slip] = faultsOf(findings);
  return slip ? told('wonWithSlip', slip.place) : told('won', { step: 0 });
}

/** The cards in view can prove a loss where hindsight ran out of time. */
function losingMoveOf({ moves, hindsight }: Findings): ReviewedMove | undefined {
  if (hindsight.turningPoint) return moves[hindsight.turningPoint.step];
  return moves.find(({ chance, playedChance }) => chance === 1 && playedChance === 0);
}

function storyOfLoss(findings: Findings, { fair }: Pick<AttemptFacts, 'fair'>): Story {
  const { verdicts } = findings.hindsight;
  const end = { step: findings.moves.length };
  const worst = mistakesOf(findings)[0]?.place ?? null;
  if (verdicts[0] === 'lost') return told('neverWinnable', { step: 0 }, worst);
  if (verdicts.at(-1) === 'winnable') return told('stopped', end, worst);
  const losing = losingMoveOf(findings);
  if (!losing) return told('undecided', end, worst);

  const { step, fault, cost, playedChance } = losing;
  if (fault) return told(playedChance === 0 ? 'seen' : 'risked', { step });
  if (cost === null || !playedChance) return told('lostAt', { step }, worst);
  return told(fair === false && !worst ? 'unfair' : 'unseen', { step }, worst);
}

export function storyOf(findings: Findings, attempt: Pick<AttemptFacts, 'result' | 'fair'>): Story {
  return attempt.result === 'won' ? storyOfWin(findings) : storyOfLoss(findings, attempt);
}
