<!-- Adds, renames, switches and removes the people who share the computer. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { t } from '../../shared/messages/index.ts';
  import { FIRST_PLAYER, KEPT_DAYS, type Player } from '../../shared/players.ts';
  import { app } from '../state/app.svelte.ts';
  import { call, refusalIn } from '../state/bridge.ts';
  import { takeFocus } from '../ui/focus.ts';
  import Modal from '../ui/Modal.svelte';

  let newName: string = $state('');
  let renaming: { id: number; name: string } | undefined = $state();
  let problem: string = $state('');
  let list: HTMLElement;

  /** Once it is done, the focus goes to the row that it changed. */
  async function change(id: number | 'newest', work: Promise<Player[]>): Promise<boolean> {
    try {
      app.players = await work;
    } catch (error) {
      problem = refusalIn(error) ?? '';
      if (!problem) throw error;
      return false;
    }
    [renaming, problem] = [undefined, ''];
    await tick();
    const row = id === 'newest' ? -1 : app.players.findIndex((player) => player.id === id);
    [...list.children].at(row)?.querySelector('button')?.focus();
    return true;
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await change('newest', call('addPlayer', newName))) newName = '';
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void change(renaming!.id, call('renamePlayer', { ...renaming! }));
  }

  async function remove({ id, name }: Player): Promise<void> {
    const games = await call('gamesOfPlayer', id);
    const sure = await app.confirm({
      title: t('players.removeTitle', { name }),
      text: t('players.removeText', { games, days: KEPT_DAYS }),
      action: t('players.remove'),
    });
    if (sure) app.players = await call('removePlayer', id);
    app.dialog ??= { name: 'players' };
  }
</script>

<Modal title={t('players.title')} width={30}>
  <p class="soft">{t('players.explained')}</p>
  <ul bind:this={list} oninput={() => (problem = '')}>
    {#each app.players as player (player.id)}
      {const { id, name, keptUntil } = $derived(player)}
      <li>
        {#if keptUntil !== null}
          <p class="soft"><bdi>{name}</bdi><small>{t('players.removed', { date: keptUntil })}</small></p>
          <button class="button" onclick={() => change(id, call('bringBackPlayer', id))}>
            {t('players.bringBack')}
          </button>
        {:else if renaming?.id === id}
          <form onsubmit={rename}>
            <input
              type="text"
              aria-label={t('players.rename', { name })}
              bind:value={renaming.name}
              onfocus={({ currentTarget }) => currentTarget.select()}
              {@attach takeFocus}
            />
            <button class="button primary">{t('players.save')}</button>
          </form>
        {:else}
          <button
            class="button player"
            aria-current={id === app.player}
            onclick={() => (id === app.player ? app.closeDialog() : call('switchPlayer', id))}
          >
            <bdi>{name}</bdi><small>{t(id === app.player ? 'players.playing' : 'players.play')}</small>
          </button>
          <button
            class="icon-button"
            aria-label={t('players.rename', { name })}
            title={t('players.rename', { name })}
            onclick={() => (renaming = { id, name })}
          >
            <Pencil />
          </button>
          <button
            class="icon-button"
            style:visibility={id === FIRST_PLAYER ? 'hidden' : null}
            aria-label={t('players.removeOne', { name })}
            title={t('players.removeOne', { name })}
            onclick={() => remove(player)}
          >
            <Trash />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <form onsubmit={add} oninput={() => (problem = '')}>
    <label class="field">
      {t('players.newName')}
      <input
        type="text"
        autocomplete="off"
        bind:value={newName}
        {@attach app.players.length === 1 && takeFocus}
      />
    </label>
    <button class="button">{t('players.add')}</button>
  </form>
  {#if problem}<p class="problem small" role="alert">{problem}</p>{/if}
</Modal>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: 0;
  }

  li,
  form {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  form {
    align-items: end;
  }

  li > :first-child,
  form > :first-child {
    flex: 1;
    min-width: 0;
  }

  .player {
    justify-content: space-between;
    text-align: left;
  }

  .player[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  bdi {
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    flex: none;
    color: var(--text-soft);
    font-weight: 500;
  }

  .problem {
    color: var(--bad);
    font-weight: 700;
  }
</style>
