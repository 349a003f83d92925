<!-- Begins a new attempt at the deal of a game that is over. Unlike a retry, it counts. -->
<script lang="ts">
  import type { GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import { start } from '../state/actions.ts';

  const { game, id }: { game: GameId; id: string } = $props();
</script>

<button class="button primary" onclick={() => start(game, { from: 'history', id })}>
  {t('review.playAgain')}
</button>
