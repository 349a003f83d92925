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
  const light: boolean = $derived(app.theme === 'light');
</script>

<div class="home">
  <div class={['banner', { light }]}>
    <Seascape mood={light ? 'day' : 'dusk'} />
    <hgroup>
      <h1>{t('app.name')}</h1>
      <p>{t('app.tagline')}</p>
    </hgroup>
    <PlayersButton />
  </div>
  <div class="page">
    {#each GAME_IDS as game (game)}
      <GameTile
        {game}
        standing={skills.value?.[game].standing}
        inProgress={inProgress.value?.filter((entry) => entry.game === game) ?? []}
      />
    {/each}
  </div>
</div>

<style>
  .home {
    display: grid;
    grid-template: minmax(8.6rem, min(24vw, 38%)) auto / minmax(0, 1fr);
    align-content: start;
    height: 100%;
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
    font-size: var(--size-display);
  }

  p {
    font-size: clamp(var(--size-m), 1.25vw, var(--size-xl));
    font-weight: 700;
  }

  .page {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: var(--space-6);
    width: 100%;
    padding-block: clamp(var(--space-6), 6vh - var(--space-7), var(--space-8)) var(--space-6);
  }

  @media (max-height: 700px) {
    .home {
      grid-template-rows: minmax(8rem, 1fr) auto;
    }
  }
</style>
