<!-- The odds over a game. A cost is a solid bar that ends in a dot, and a turned card is an arrow, up or down. -->
<script lang="ts">
  import { chanceAt, type Report } from '../../shared/review.ts';
  import { curveOf, swingsOf, type CurvePoint, type Swing } from './curve.ts';

  const { report, length, place }: { report: Report | undefined; length: number; place: number } = $props();

  /** Room for the dots at 0% and 100%. */
  const MARGIN = 5;
  const HEAD = 3.5;

  let width: number = $state(0);
  let height: number = $state(0);
  const runs: CurvePoint[][] = $derived(report ? curveOf(report) : []);
  const swings: Swing[] = $derived(report ? swingsOf(report) : []);
  const chance: number | null = $derived(report ? chanceAt(report, place) : null);

  const x = (step: number): number => (step / Math.max(1, length)) * width;
  const y = (chance: number): number => MARGIN + (1 - chance) * (height - 2 * MARGIN);
  const pathOf = (run: CurvePoint[]): string =>
    `M${run.map(([step, chance]) => `${x(step)} ${y(chance)}`).join('L')}`;

  function headOf({ at, from, to }: Swing): string {
    const back = Math.sign(to - from) * HEAD * 1.5;
    return Math.abs(y(to) - y(from)) < HEAD ? '' : `M${x(at)} ${y(to)}l${HEAD} ${back}h${-2 * HEAD}z`;
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg aria-hidden="true">
    {#each [0, 0.5, 1] as level (level)}<path class="grid" d="M0 {y(level)}H{width}" />{/each}
    {#each runs as run, index (index)}
      <path class="area" d="{pathOf(run)}V{y(0)}H{x(run[0]![0])}z" />
      <path class="curve" d={pathOf(run)} />
    {/each}
    {#each swings as swing (swing.at)}
      <g class={swing.cause} data-swing={swing.cause}>
        <path d="M{x(swing.at)} {y(swing.from)}V{y(swing.to)}{swing.cause === 'cost' ? '' : headOf(swing)}" />
        {#if swing.grade}<circle
            cx={x(swing.at)}
            cy={y(swing.to)}
            r={swing.grade === 'slip' ? 2.5 : 4.5}
          />{/if}
      </g>
    {/each}
    <path class="cursor" d="M{x(place)} 0V{height}" />
    {#if chance !== null}<circle class="cursor" cx={x(place)} cy={y(chance)} r="3.5" />{/if}
  </svg>
</div>

<style>
  div {
    height: clamp(2.6rem, 12vh, 9rem);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
  }

  .grid {
    stroke: var(--line);
  }

  .area {
    fill: var(--accent);
    opacity: 0.16;
  }

  .curve {
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  .cost {
    fill: var(--bad);
    stroke: var(--bad);
    stroke-width: 4;
  }

  .cost circle {
    stroke: var(--surface);
    stroke-width: 1;
  }

  .gain {
    fill: var(--good);
    stroke: var(--good);
    stroke-width: 2.2;
  }

  .loss {
    fill: var(--second);
    stroke: var(--second);
    stroke-width: 2.2;
  }

  .cursor {
    fill: var(--surface);
    stroke: var(--text);
    stroke-width: 1.5;
  }
</style>
