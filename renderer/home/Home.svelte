<script lang="ts">
  import { GAME_IDS, type GameId } from '../../shared/games.ts';
  import type { GameInProgress } from '../../shared/ipc.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { Skill } from '../../shared/statistics.ts';
  import Seascape from '../art/Seascape.svelte';
  import { app } from '../state/app.svelte.ts';
  import { call } from '../state/bridge.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import GameTile from './GameTile.svelte';
  import PlayersButton from './PlayersButton.svelte';

  const inProgress: Latest<GameInProgress[]> = latest(() => call('gamesInProgress'));
  const skills: Latest<Record<GameId, Skill>> = latest(() => call('skill', {}));
  const newcomer: Latest<boolean> = latest(async () => {
    const results = await Promise.all(GAME_IDS.map((game) => call('latestResults', game)));
    return results.flat().length === 0;
  });
  const isNewcomer: boolean = $derived(newcomer.value ?? false);
  const light: boolean = $derived(app.theme === 'light');
</script>

<!-- Unseen until its layout is known, but not hidden, since its heading takes the focus at once. -->
<div class={['home', { isNewcomer }]} style:opacity={newcomer.value === undefined ? 0 : null}>
  <div class={['banner', { light }]}>
    <Seascape mood={light ? 'day' : 'dusk'} whole={!isNewcomer} />
    <hgroup>
      <h1>{t('app.name')}</h1>
      {#if isNewcomer}<p>{t('app.tagline')}</p>{/if}
    </hgroup>
    <PlayersButton />
  </div>
  <div class="page">
    {#each GAME_IDS as game (game)}
      <GameTile
        {game}
        {isNewcomer}
        standing={skills.value?.[game].standing}
        inProgress={inProgress.value?.filter((entry) => entry.game === game) ?? []}
      />
    {/each}
  </div>
</div>

<style>
  .home {
    display: grid;
    grid-template: clamp(3.6rem, min(30vh - 5rem, 15vw), 15rem) auto / minmax(0, 1fr);
    align-content: start;
    height: 100%;
  }

  .isNewcomer {
    grid-template-rows: minmax(6.4rem, min(24vw, 38%)) auto;
  }

  .banner {
    position: relative;
    color: var(--foam);
    text-shadow: 0 0 0.5em var(--navy);
  }

  .light {
    color: var(--navy);
    text-shadow: none;
  }

  hgroup {
    position: absolute;
    top: 14%;
    left: max(1.5rem, 50% - 36.5rem);
  }

  h1 {
    font-size: var(--size-xxl);
  }

  .isNewcomer h1 {
    font-size: var(--size-display);
  }

  p {
    font-size: clamp(var(--size-m), 1.25vw, var(--size-xl));
    font-weight: 700;
  }

  .page {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
    gap: var(--space-6);
    width: 100%;
    padding-block: clamp(var(--space-6), 6vh - var(--space-7), var(--space-8)) var(--space-6);
  }

  @media (max-height: 700px) {
    .isNewcomer {
      grid-template-rows: minmax(6.4rem, 1fr) auto;
    }
  }

  @media (max-width: 900px) {
    .page {
      gap: var(--space-4);
      padding: var(--space-4);
    }
  }
</style>
