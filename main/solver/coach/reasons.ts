// Says why each move of a line is made. Every reason is read off the line as the engine plays it.
import { isFaceUp, rankOf, type Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import { cardName, rankName, t } from '../../../shared/messages/index.ts';
import { isCovered } from '../../engine/covering.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, goesHome, isWon, leadOf, locate, refuse, targetOf } from '../../engine/moves.ts';
import type { Move, Position, Rules } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';
import { judge } from '../solve.ts';

const TWIN_POSITIONS = 50_000;

interface Step {
  readonly move: Move;
  readonly card: Card;
  readonly before: Position;
  readonly after: Position;
  readonly source: number;
  /** The card that it lay on. */
  readonly left: Card | undefined;
  /** The card that it goes on. */
  readonly onto: Card | undefined;
}

interface Context {
  readonly rules: Rules;
  readonly step: Step;
  readonly later: readonly Step[];
  readonly cancelled: Cancelled | undefined;
}

type Reason = (context: Context) => string | undefined;

function stepsOf(rules: Rules, start: Position, line: readonly Move[]): Step[] {
  let after = start;
  return line.map((move) => {
    const before = after;
    const { card, pile, index } = locate(before, leadOf(move))!;
    after = applyMove(rules, before, move);
    const onto = goesHome(move) ? undefined : before.piles[Number(targetOf(move))]!.at(-1);
    return { move, card, before, after, source: pile, left: before.piles[pile]![index - 1], onto };
  });
}

/** The column, as players count them, in which a step turns up a card. */
function columnTurned(step: Step | undefined): number | undefined {
  return step?.left && !isFaceUp(step.left) ? step.source + 1 : undefined;
}

const ends: Reason = ({ step }) => {
  const column = columnTurned(step);
  if (column) return t('hint.turnsUp', { column });
  return isWon(step.after) ? t('hint.wins') : undefined;
};

const beatsTwin: Reason = ({ rules, step: { card, before }, later, cancelled }) => {
  const twin = rules.twinOf?.(card);
  const end = later.at(-1)?.after;
  if (!twin || !end || !isWon(end) || refuse(rules, before, `${twin}>f`)) return undefined;
  const { verdict } = judge(rules.id, applyMove(rules, before, `${twin}>f`), {
    positions: TWIN_POSITIONS,
    cancelled,
  });
  return verdict === 'lost' ? t('hint.beforeTwin', { twin: cardName(twin) }) : undefined;
};

const keepsBack: Reason = ({ rules, step: { card, onto, before } }) =>
  onto && !refuse(rules, before, `${onto}>f`)
    ? t('hint.keepsBack', { card: cardName(onto), rank: rankName(rankOf(card)) })
    : undefined;

const frees: Reason = ({ step: { left, card }, later }) => {
  if (!left) return undefined;
  const use = later.find((next) => next.onto === left || (next.card === left && goesHome(next.move)));
  if (!use || (use.onto && use.card === card)) return undefined;
  const column = columnTurned(later.at(-1));
  if (column) return t('hint.freesToTurn', { card: cardName(left), column });
  return use.onto
    ? t('hint.freesForCard', { card: cardName(left), other: cardName(use.card) })
    : t('hint.freesForHome', { card: cardName(left) });
};

const makesSpace: Reason = ({ step: { left, source }, later }) => {
  const filler = left ? undefined : later.find((next) => targetOf(next.move) === String(source));
  return filler && t('hint.makesSpace', { card: cardName(filler.card) });
};

const uncovers: Reason = ({ rules, step: { before, after, source, left } }) => {
  if (left) return undefined;
  const [card, other] = before.piles.flatMap((cards, pile) =>
    rules.coverers[pile]!.includes(source) &&
    !isCovered(rules, after, pile) &&
    cards.at(-1) === after.piles[pile]!.at(-1)
      ? cards.slice(-1).map(cardName)
      : [],
  );
  if (!card) return undefined;
  return other ? t('hint.uncoversTwo', { card, other }) : t('hint.uncovers', { card });
};

const opensNext: Reason = ({ rules, step, later: [next] }) => {
  if (!next || next.card === step.card) return undefined;
  const card = cardName(next.card);
  if (goesHome(next.move)) {
    const follows = goesHome(step.move) && refuse(rules, step.before, next.move) === 'refusal.notNext';
    return follows ? t('hint.opensFoundation', { card }) : undefined;
  }
  const place = next.onto && locate(step.before, next.onto);
  const wasBlocked = place && refuse(rules, step.before, `${next.card}>${place.pile}`);
  return wasBlocked ? t('hint.opensMove', { card, other: cardName(place.card) }) : undefined;
};

function plainReason({ step: { move, left }, later }: Context): string {
  const column = columnTurned(later.at(-1));
  if (column) return t('hint.leadsToTurn', { column });
  if (goesHome(move)) return t('hint.goesHome');
  return left ? t('hint.exposes', { card: cardName(left) }) : t('hint.clears');
}

/** The most telling first. */
const REASONS = [ends, beatsTwin, keepsBack, frees, makesSpace, uncovers, opensNext];

/** One reason for each move. Only the last move may turn up a card. */
export function explainLine(
  game: GameId,
  start: Position,
  line: readonly Move[],
  cancelled?: Cancelled,
): string[] {
  const rules = RULES[game];
  const steps = stepsOf(rules, start, line);
  return steps.map((step, index) => {
    const context = { rules, step, later: steps.slice(index + 1), cancelled };
    for (const reason of cancelled?.() ? [] : REASONS) {
      const text = reason(context);
      if (text) return text;
    }
    return plainReason(context);
  });
}
