<!-- The star of the deal on the table. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games.ts';
  import type { View } from '../../../shared/view.ts';
  import { call } from '../../state/bridge.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import StarButton from '../../ui/StarButton.svelte';

  const { view }: { view: View } = $props();

  // Derived on their own, so that main is asked again only for a new deal, and not after every move.
  const game: GameId = $derived(view.game);
  const deal: string = $derived(view.deal);
  const starred: Latest<boolean> = latest(() => call('isStarred', { game, deal }));
</script>

<span><StarButton {game} {deal} level={view.level} starred={starred.value ?? false} /></span>

<style>
  span {
    --accent-wash: var(--rail-raised);
    display: flex;
    color: var(--on-rail-soft);
    font-size: var(--size-s);
  }

  span :global(.icon-button) {
    width: max(24px, 1.6rem);
    height: max(24px, 1.6rem);
  }
</style>
