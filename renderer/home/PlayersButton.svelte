<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import { t } from '../../shared/messages/index.ts';
  import { app } from '../state/app.svelte.ts';
</script>

<button class="button" onclick={() => (app.dialog = { name: 'players' })}>
  {#if app.players.length > 1}
    <Users />{t(app.playerName ? 'players.switch' : 'players.title')}
  {:else}
    <UserPlus />{t('players.addOne')}
  {/if}
</button>

<style>
  button {
    position: absolute;
    top: var(--space-5);
    right: var(--space-5);
    color: var(--text);
    font-size: var(--size-s);
    text-shadow: none;
  }
</style>
