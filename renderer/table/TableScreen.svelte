<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { t } from '../../shared/messages/index.ts';
  import { isPaused, type View } from '../../shared/view.ts';
  import { app } from '../state/app.svelte.ts';
  import PracticeDock from '../practice/PracticeDock.svelte';
  import Rail from '../ui/Rail.svelte';
  import Retry from '../review/Retry.svelte';
  import Advice from './panels/Advice.svelte';
  import Board from './board/Board.svelte';
  import Lesson from './panels/Lesson.svelte';
  import Loss from './panels/Loss.svelte';
  import MoveList from './panels/MoveList.svelte';
  import Paused from './Paused.svelte';
  import { sceneAround, type Size } from './geometry/clearing.ts';
  import TableRail from './rail/TableRail.svelte';
  import Win from './panels/Win.svelte';

  const { view }: { view: View } = $props();

  let screens: typeof import('../screens.ts') | undefined = $state.raw();
  $effect(
    () => void (view.mode === 'review' && import('../screens.ts').then((loaded) => (screens = loaded))),
  );

  const isPlayed: boolean = $derived(view.mode === 'game' || view.mode === 'retry');
  let width: number = $state(0);
  let height: number = $state(0);
  let words: Size = $state({ width: 0, height: 0 });
  const { scene, side } = $derived(
    sceneAround(words, view, {
      width,
      height,
      zoom: app.settings.zoom,
      density: devicePixelRatio.current,
      jumbo: app.settings.largeIndex,
      foundationsLeft: app.settings.foundationsLeft,
    }),
  );
</script>

{#if app.worded}<TableRail {view} />{:else}<Rail label={t('rail.label')} />{/if}
<main>
  <div class="table cloth" bind:clientWidth={width} bind:clientHeight={height}>
    {#if isPaused(view)}
      <Paused />
    {:else if width > 0 && height > 0}
      <!-- Another game gets new cards: Orca loses the list that a focused card is in when the lists are rebuilt around it. -->
      {#key view.game}<Board {scene} />{/key}
      {#if app.worded}<Advice {view} {side} bind:size={words} />{/if}
      {#if isPlayed && view.ending === 'won'}<Win {view} />{/if}
    {/if}
  </div>
  {#key view.sitting}
    {#if isPlayed && view.ending}
      {#if view.ending !== 'won'}<Loss {view} />{/if}
    {:else if view.mode === 'lesson'}<Lesson {view} />
    {:else if view.mode === 'practice'}<PracticeDock {view} />
    {:else if view.mode === 'retry'}<Retry {view} />
    {:else if view.mode === 'review' && screens}<screens.ReviewDock {view} />
    {:else if view.mode === 'demo' && screens}<screens.Demo {view} />
    {/if}
  {/key}
</main>
{#if view.mode === 'review' && screens}<screens.ReviewPanel {view} />{/if}
{#if app.showMoves}<MoveList {view} />{/if}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .table {
    position: relative;
    flex: 1;
    overflow: clip;
  }
</style>
