// The charts. This module brings in the chart library, so it is loaded only when they are shown.
import { areaY, dot, lineY, plot, ruleY, type Markish, type PlotOptions } from '@observablehq/plot';
import { t } from '../../../shared/messages/index.ts';
import type { RatingHistory } from '../../../shared/practice.ts';
import { ENOUGH_GAMES, type Trend } from '../../../shared/statistics.ts';
import { formatDay, formatNumber, formatRate } from '../../ui/format.ts';
import { rem } from './rem.ts';

interface Size {
  width: number;
  height: number;
}

export interface ChartSpec {
  title: string;
  note: string;
  /** Read out in the chart's place, or shown there when there is nothing to draw. */
  summary: string;
  draw?: (size: Size) => Element;
}

const ACCENT = 'var(--accent)';
/** Few enough points that each can be seen. */
const DOTTED_UP_TO = 40;

function draw(size: Size, options: PlotOptions): Element {
  const margins = { marginLeft: rem(3), marginBottom: rem(2.3), marginTop: rem(0.6), marginRight: rem(1) };
  const chart = plot({ ...size, ...margins, ...options });
  // The page's policy forbids inline style sheets; Chart.svelte supplies what this one would.
  chart.querySelector('style')?.remove();
  chart.setAttribute('aria-hidden', 'true');
  return chart;
}

/** An axis of counts never shows a fraction. */
function countAxis(highest: number): PlotOptions['y'] {
  return { label: null, tickSize: 0, ticks: Math.min(4, highest), tickFormat: formatNumber };
}

const bottomAxis = (label: string): PlotOptions['x'] => ({
  label,
  labelAnchor: 'center',
  labelArrow: 'none',
});

function dottedLine<Point>(
  points: readonly Point[],
  line: { x: string; y: string },
  title: (point: Point) => string,
): Markish {
  return [
    lineY(points, { ...line, stroke: ACCENT, strokeWidth: 2.5 }),
    dot(points, { ...line, fill: ACCENT, r: 4, fillOpacity: points.length <= DOTTED_UP_TO ? 1 : 0, title }),
  ];
}

/** `points` are rates, and the scale runs from `lowest` to 1. */
function trendLine(points: Trend['points'], lowest: number, axis: string): ChartSpec['draw'] {
  const line = { x: 'game', y: 'mean' };
  const title = ({ game, mean }: (typeof points)[number]): string =>
    t('chart.trend.tip', { game, rate: formatRate(mean) });
  const [first, last] = [points[0]!.game, Math.max(points[0]!.game + 1, points.at(-1)!.game)];
  return (size) =>
    draw(size, {
      x: { ...countAxis(last - first), ...bottomAxis(axis), domain: [first, last] },
      y: {
        domain: [lowest, 1],
        label: null,
        tickSize: 0,
        grid: true,
        ticks: 4,
        tickFormat: (rate: number) => formatRate(rate),
      },
      marks: [
        areaY(points, { x: 'game', y1: lowest, y2: 'mean', fill: ACCENT, fillOpacity: 0.14 }),
        dottedLine(points, line, title),
        ruleY([lowest]),
      ],
    });
}

export function winRateChart({ window, points }: Trend, played: number): ChartSpec {
  const chart = { title: t('chart.trend'), note: t('chart.trend.note', { window }) };
  if (points.length === 0)
    return { ...chart, summary: t('chart.trend.tooFew', { count: ENOUGH_GAMES - played }) };
  return {
    ...chart,
    summary: t('chart.trend.summary', { rate: formatRate(points.at(-1)!.mean) }),
    draw: trendLine(points, 0, t('chart.trend.axis')),
  };
}

/** It needs enough games for a trend. */
export function accuracyChart({ window, points }: Trend): ChartSpec {
  const rates = points.map(({ game, mean }) => ({ game, mean: mean / 100 }));
  const [from, to] = [rates[0]!, rates.at(-1)!].map(({ mean }) => formatRate(mean));
  // Good players differ only near the top, which a scale from 0 would flatten.
  const lowest = Math.min(0.8, Math.floor(5 * Math.min(...rates.map(({ mean }) => mean))) / 5);
  return {
    title: t('history.accuracy'),
    note: t('chart.accuracy.note', { window }),
    summary: t('chart.accuracy.summary', { from: from!, to: to! }),
    draw: trendLine(rates, lowest, t('chart.accuracy.axis')),
  };
}

export function ratingChart(history: RatingHistory): ChartSpec {
  const [from, to] = [history[0]!, history.at(-1)!];
  const line = { x: 'puzzles', y: 'rating' };
  const title = ({ rating, day }: RatingHistory[number]): string =>
    t('rating.tip', { rating: String(rating), date: formatDay(day) });
  return {
    title: t('rating.title', { rating: String(to.rating) }),
    note: t('rating.note', { date: formatDay(from.day) }),
    summary: t('rating.summary', { from: String(from.rating), to: String(to.rating) }),
    draw: (size) =>
      draw(size, {
        x: { ...countAxis(to.puzzles - from.puzzles), ...bottomAxis(t('rating.axis')) },
        y: { label: null, tickSize: 0, grid: true, ticks: 4, nice: true, tickFormat: 'd' },
        marks: [dottedLine(history, line, title)],
      }),
  };
}
