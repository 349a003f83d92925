import { isFaceUp } from '../../../shared/cards.ts';
import { foundationId, goesHome, leadOf, makeMove, targetOf, type PileId } from '../../../shared/moves.ts';
import { ABILITIES, type View } from '../../../shared/view.ts';
import { coveringPiles } from '../../engine/covering.ts';
import { accepting } from '../../engine/foundations.ts';
import { foundationFor } from '../../engine/moves.ts';
import { replay } from '../../engine/notation.ts';
import { rowsHome, turnOvers } from '../../engine/turning-over.ts';
import type { History } from '../session/history.ts';
import type { Activity } from './activity.ts';

function targetsOf({ rules, position, legal }: History): View['targets'] {
  const targets: View['targets'] = {};
  for (const move of legal) {
    const card = leadOf(move);
    const piles = goesHome(move)
      ? accepting(rules.foundation, position.foundations, card).map(foundationId)
      : [targetOf(move) as PileId];
    (targets[card] ??= []).push(...piles);
  }
  return targets;
}

function rowsHomeOf({ rules, position }: History): View['rowsHome'] {
  return rowsHome(rules, position).flatMap((row) =>
    row.slice(1).map((move, index) => {
      const before = replay(rules, position, row.slice(0, index + 1));
      return makeMove(leadOf(move), foundationId(foundationFor(rules, before, move)!));
    }),
  );
}

function movesIn(history: History): Pick<View, 'targets' | 'turnOvers' | 'rowsHome'> {
  return {
    targets: targetsOf(history),
    turnOvers: turnOvers(history.rules, history.position).flatMap((moves) => moves.slice(1)),
    rowsHome: rowsHomeOf(history),
  };
}

interface FromTheTable extends Pick<View, 'revision' | 'line' | 'sitting'> {
  thinking: View['coach']['thinking'];
}

/** The only place where a position becomes something that the renderer sees. */
export function viewOf(activity: Activity, { thinking, ...numbers }: FromTheTable): View {
  const { session, paused } = activity;
  const { facts, history, change, answers } = session.state;
  const { rules, frame } = history;
  const { stacks, moveCount } = frame;
  const { position = frame.position, can: own, ...showing } = activity.show();
  // A review may draw a turned card face down, and the moves would then give it away.
  const hidesCard = position.piles.some((pile) => pile.length > 0 && !pile.some(isFaceUp));
  const can = ABILITIES.map((ability) => [
    ability,
    (own?.[ability] ?? session.can(ability)) && (!paused || ability === 'pause'),
  ]);
  return {
    ...facts,
    ...numbers,
    can: Object.fromEntries(can),
    piles: position.piles.map((pile, index) => {
      const cards = pile.filter(isFaceUp);
      return {
        faceDown: pile.length - cards.length,
        cards,
        coveredBy: coveringPiles(rules, position, index),
      };
    }),
    foundations: stacks.map((cards, index) => ({
      cards,
      wants: rules.foundation.wanted(cards.at(-1) ?? '', index),
    })),
    ...(hidesCard ? { targets: {}, turnOvers: [], rowsHome: [] } : movesIn(history)),
    change,
    moveCount,
    step: history.step,
    stepCount: history.steps.length,
    coach: { ...answers, thinking },
    ending: session.ending,
    ...showing,
  };
}
