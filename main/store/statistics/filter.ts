import type { DealGroup, Filter, HistoryQuery, PlayStyle } from '../../../shared/statistics.ts';
import { STARRED } from '../stars.ts';

const STYLES: Record<PlayStyle, string> = {
  clean: 'cleanTry',
  unhelped: 'help = 0',
  helped: 'help > 0',
  noUndo: 'undos = 0',
  undone: 'undos > 0',
};

const GROUPS: Record<DealGroup, string> = {
  daily: '+daily IS NOT NULL',
  ordinary: 'daily IS NULL',
  starred: STARRED,
};

/** A WHERE clause over `attempts`, whose named parameters the filter itself supplies. */
export function whereClause(filter: Filter & Partial<HistoryQuery>): string {
  const { game, level, from, style, group, result, deal } = filter;
  // The unary plus keeps SQLite on the covering index, which is already in the order that games ended.
  const conditions = [
    game && '+game = @game',
    level && (level === 'any' ? 'level IS NULL' : 'level = @level'),
    from && 'day >= @from',
    result && 'result = @result',
    deal && 'instr(deal, @deal) > 0',
    group && GROUPS[group],
    style && STYLES[style],
  ].filter(Boolean);
  return conditions.length > 0 ? `WHERE ${conditions.join(' AND ')}` : '';
}
