<script lang="ts">
  import { DEAL_CHOICES, type DealChoice, type GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import { dismissDialog, start } from '../state/actions.ts';
  import { app } from '../state/app.svelte.ts';
  import Choices from '../ui/Choices.svelte';
  import GamePicker from '../ui/GamePicker.svelte';
  import Modal from '../ui/Modal.svelte';

  const { first }: { first: GameId } = $props();

  let game: GameId = $derived(first);
  let choice: DealChoice = $derived(app.settings[`level.${game}`]);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void start(game, { from: 'choice', choice });
  }
</script>

<Modal title={t('choose.title')} width={50}>
  <form class="stack" {onsubmit}>
    <div>
      <GamePicker bind:game described />
      <Choices
        legend={t('choose.level')}
        options={DEAL_CHOICES}
        value={choice}
        label={(level) => t(`level.${level}`)}
        note={(level) => t(level === 'any' ? `${game}.any` : `choose.${level}`)}
        onchange={(level) => (choice = level)}
      />
    </div>
    <footer class="row">
      <button class="button" type="button" onclick={dismissDialog}>{t('action.cancel')}</button>
      <button class="button primary" disabled={app.request !== undefined}>
        {t(app.request ? 'table.dealing' : 'choose.deal')}
      </button>
    </footer>
  </form>
</Modal>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: var(--space-6);
  }
</style>
