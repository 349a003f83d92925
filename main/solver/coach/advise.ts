import type { GameId } from '../../../shared/games.ts';
import { hasFaceDown } from '../../engine/moves.ts';
import { withhold } from '../../engine/notation.ts';
import type { Move, Position } from '../../engine/rules.ts';
import { Meter, type Cancelled } from '../budget.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { nearest } from '../search/nearest.ts';
import { solve } from '../solve.ts';
import { explainLine } from './reasons.ts';

export interface Advice {
  line: Move[];
  reasons: string[];
  positions: number;
}

type Plan = Omit<Advice, 'reasons'>;

const TURNING_POSITIONS = 1_000_000;
const WINNING_POSITIONS = 2_000_000;
const HOMING_POSITIONS = 50_000;

function planTurn(game: GameId, visible: Position, cancelled?: Cancelled): Plan {
  const meter = new Meter({ positions: TURNING_POSITIONS, cancelled });
  return { line: KNOWLEDGE[game].chooseTurn?.(visible, meter) ?? [], positions: meter.positions };
}

/** A win; nothing in a lost position; and where the solver is not sure, the next card home. */
function planWin(game: GameId, position: Position, cancelled?: Cancelled): Plan {
  const {
    verdict,
    line = [],
    positions,
  } = solve(game, position, { positions: WINNING_POSITIONS, cancelled });
  if (verdict !== 'unknown') return { line, positions };
  const { board } = KNOWLEDGE[game].open(position);
  const { cardsLeft } = board;
  const meter = new Meter({ positions: HOMING_POSITIONS, cancelled });
  const way = nearest(board, () => board.cardsLeft < cardsLeft, meter);
  return {
    line: typeof way === 'string' ? [] : board.playAndWrite(way),
    positions: positions + meter.positions,
  };
}

/** Every line ends by turning a card or sending one home, so following them cannot loop. Empty if cancelled. */
export function advise(game: GameId, position: Position, cancelled?: Cancelled): Advice {
  const visible = withhold(position);
  const { line, positions } = (hasFaceDown(visible) ? planTurn : planWin)(game, visible, cancelled);
  const reasons = explainLine(game, visible, line, cancelled);
  return cancelled?.() ? { line: [], reasons: [], positions } : { line, reasons, positions };
}
