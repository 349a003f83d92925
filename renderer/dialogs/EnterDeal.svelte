<script lang="ts">
  import { dealLinkIn } from '../../shared/deal-link.ts';
  import { readDealName } from '../../shared/deal-name.ts';
  import { GAME_IDS, type GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import { dismissDialog, openLink, start } from '../state/actions.ts';
  import { app } from '../state/app.svelte.ts';
  import { refusalIn } from '../state/bridge.ts';
  import { takeFocus } from '../ui/focus.ts';
  import GamePicker from '../ui/GamePicker.svelte';
  import Modal from '../ui/Modal.svelte';

  const { pasted }: { pasted: string } = $props();

  const byLevel: GameId[] = GAME_IDS.filter((id) => app.traits[id].namesDealsByLevel);

  let picked: GameId = $state(app.game);
  let typed: string = $derived(pasted);
  let problem: string = $state('');
  const linked: boolean = $derived(dealLinkIn(typed) !== undefined);
  const named: { game?: GameId; deal: string } = $derived(readDealName(typed.slice(0, 200), byLevel));
  /** A name such as `easy-7` belongs to one game, so typing it picks that game. The player can still pick another. */
  let game: GameId = $derived(named.game ?? picked);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      await (linked ? openLink(typed) : start(game, { from: 'name', deal: named.deal }));
    } catch (error) {
      problem = refusalIn(error) ?? '';
      if (!problem) throw error;
    }
  }
</script>

<Modal title={t('deal.title')} width={29}>
  <form class="stack" {onsubmit} oninput={() => (problem = '')}>
    {#if !linked}<GamePicker bind:game={() => game, (id) => (game = picked = id)} />{/if}
    <label class="field">
      {t('deal.label')}
      <input
        type="text"
        autocomplete="off"
        aria-describedby="deal-help"
        aria-invalid={problem !== ''}
        bind:value={typed}
        {@attach takeFocus}
      />
    </label>
    <p id="deal-help" class={['small', { soft: !problem, problem }]} aria-live="polite">
      {problem || t(linked ? 'link.inDialog' : `${game}.dealHelp`)}
    </p>
    <footer class="row">
      <button class="button" type="button" onclick={dismissDialog}>{t('action.cancel')}</button>
      <button class="button primary">{t('deal.play')}</button>
    </footer>
  </form>
</Modal>

<style>
  p {
    min-height: 2lh;
  }

  .problem {
    color: var(--bad);
    font-weight: 700;
  }
</style>
