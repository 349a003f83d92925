// Checks a plan's aim and reasons from the engine's rules alone, with none of the code that made them.
import { isFaceUp, type Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import { goesHome, leadOf, targetOf, type Move } from '../../../shared/moves.ts';
import { movesOf, type Plan } from '../../../shared/plans.ts';
import { RULES } from '../../engine/games/index.ts';
import { isWon, locate, refuse } from '../../engine/moves.ts';
import { replay, withhold } from '../../engine/notation.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { hintPlanOf } from '../coach/plans.ts';
import { isSoundChain, liesOver } from './chains.ts';
import { canBeWon } from './positions.ts';

interface Statement {
  id: string;
  card?: Card;
  other?: Card;
  chain?: Parameters<typeof isSoundChain>[3];
}

/** Whether a statement is true of `moves`, false before them, and where it speaks of a use, used by `later`. */
function isTrue(rules: Rules, before: Position, moves: Move[], later: Move[], said: Statement): boolean {
  const [card, other] = [said.card!, said.other!];
  const after = replay(rules, before, moves);
  const pileOf = (at: Position, one: Card): number => locate(at, one)!.pile;
  const isTop = (at: Position, one: Card): boolean => at.piles.some((pile) => pile.at(-1) === one);
  const coverers = (at: Position): number =>
    rules.coverers[pileOf(before, card)]!.filter((over) => at.piles[over]!.length > 0).length;
  const canGoHome = (at: Position): boolean => !refuse(rules, at, `${card}>f`);
  const canLand = (at: Position): boolean =>
    isTop(at, other) && !refuse(rules, at, `${card}>${pileOf(at, other)}`);
  const spaces = (at: Position): number =>
    at.piles.filter((cards, pile) => !cards[0] && !rules.refuseBuilding(at, locate(at, card)!, pile)).length;
  const twinLoses = (twin: Card): boolean =>
    said.chain
      ? isSoundChain(rules, before, `${twin}>f`, said.chain)
      : !canBeWon(rules.id, replay(rules, before, [`${twin}>f`]));
  const landing = (at: Position, move: Move): string =>
    goesHome(move) ? 'home' : (at.piles[Number(targetOf(move))]!.at(-1) ?? 'space');
  let at = after;
  /** Each later move as its card and what it lands on: "7D 8D", "KS space" or "AC home". */
  const uses = later.map((move) => {
    const use = `${leadOf(move)} ${landing(at, move)}`;
    at = replay(rules, at, [move]);
    return use;
  });
  const frees = (): boolean => !isTop(before, card) && isTop(after, card);
  const firstUse = (): string | undefined => uses.find((use) => use.endsWith(card) || use === `${card} home`);
  const isUsed = (): boolean => uses.some((use) => use.includes(card));

  switch (said.id) {
    case 'hint.wins':
      return isWon(after);
    case 'aim.turnUp': {
      const last = replay(rules, before, moves.slice(0, -1));
      const { pile, index } = locate(last, card)!;
      return leadOf(moves.at(-1)!) === card && index > 0 && !isFaceUp(last.piles[pile]![index - 1]!);
    }
    case 'aim.home':
      return !!locate(before, card) && !locate(after, card);
    case 'aim.free':
      return frees() && !!firstUse();
    case 'aim.freeForHome':
    case 'hint.freesForHome':
      return frees() && canGoHome(after) && firstUse() === `${card} home`;
    case 'aim.freeForCard':
    case 'hint.freesForCard':
      return frees() && firstUse() === `${other} ${card}` && pileOf(after, card) !== pileOf(after, other);
    case 'aim.makeSpace':
    case 'hint.makesSpace':
      return (
        spaces(before) === 0 &&
        spaces(after) > 0 &&
        uses.find((use) => use.endsWith('space')) === `${card} space`
      );
    case 'aim.uncover':
    case 'hint.uncovers':
      return coverers(before) > 0 && coverers(after) === 0 && isUsed();
    case 'aim.halfUncover':
    case 'hint.halfUncovers':
      return coverers(before) === 2 && coverers(after) === 1 && isUsed();
    case 'aim.openMove':
    case 'hint.opensMove':
      return !canLand(before) && canLand(after) && uses.includes(`${card} ${other}`);
    case 'hint.opensFoundation':
      return !canGoHome(before) && canGoHome(after) && uses[0] === `${card} home`;
    case 'hint.keepsBack':
      return canGoHome(before) && leadOf(moves[0]!) === other && landing(before, moves[0]!) === card;
    case 'hint.beforeTwin':
      return card === rules.twinOf!(leadOf(moves[0]!)) && twinLoses(card);
    case 'hint.digsForTwin':
      return liesOver(rules, before, leadOf(moves[0]!), card) && twinLoses(rules.twinOf!(card));
    default:
      return false;
  }
}

/** What is untrue in a hint's plan for a line. Its aim is a statement about its last step. */
export function untruthsIn(rules: Rules, start: Position, line: readonly Move[], plan: Plan): Statement[] {
  const later = [...line];
  let at = start;
  return plan.steps.flatMap(({ moves, purpose }, index) => {
    const before = at;
    at = replay(rules, at, later.splice(0, moves.length));
    const said: Statement[] = purpose ? [{ ...purpose, ...purpose.values }] : [];
    if (plan.aim && index === plan.steps.length - 1) said.push(plan.aim);
    return said.filter((each) => !isTrue(rules, before, moves, later, each));
  });
}

/** A whole line as one plan after another, each with its position and the rest of the line. */
export function plansAlong(
  game: GameId,
  position: Position,
  line: Move[],
): { position: Position; line: Move[]; plan: Plan }[] {
  if (line.length === 0) return [];
  const plan = hintPlanOf(RULES[game], withhold(position), line);
  const moves = movesOf(plan);
  const rest = plansAlong(game, replay(RULES[game], position, moves), line.slice(moves.length));
  return [{ position, line, plan }, ...rest];
}
