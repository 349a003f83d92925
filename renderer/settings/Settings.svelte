<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES, type LanguageChoice } from '../../shared/languages.ts';
  import { t } from '../../shared/messages/index.ts';
  import {
    BACKS,
    DEFAULT_PREFERENCES,
    LOUDEST,
    SPEEDS,
    TABLES,
    THEMES,
    ZOOM_STEPS,
    type Switch,
  } from '../../shared/settings.ts';
  import CardBack from '../art/CardBack.svelte';
  import { app } from '../state/app.svelte.ts';
  import { setSetting } from '../state/bridge.ts';
  import { playSound } from '../table/feedback/sound.ts';
  import Choices from '../ui/Choices.svelte';
  import { formatRate } from '../ui/format.ts';
  import SampleCard from '../ui/SampleCard.svelte';

  const PREVIEW: (string | undefined)[] = [undefined, 'AS', 'KH', '7C', 'TD'];
  const PREFERENCES = Object.keys(DEFAULT_PREFERENCES) as (keyof typeof DEFAULT_PREFERENCES)[];

  const changed: typeof PREFERENCES = $derived(
    PREFERENCES.filter((key) => app.settings[key] !== DEFAULT_PREFERENCES[key]),
  );

  async function reset(): Promise<void> {
    const question = {
      title: t('settings.resetTitle'),
      text: t('settings.resetText'),
      action: t('settings.reset'),
    };
    if (await app.confirm(question)) for (const key of changed) setSetting(key, DEFAULT_PREFERENCES[key]);
  }

  function setVolume(volume: number): void {
    setSetting('volume', volume);
    playSound('place');
  }
</script>

{#snippet switches(keys: Switch[])}
  {#each keys as key (key)}
    <label class="switch">
      <span>
        <strong>{t(`switch.${key}`)}</strong> <span class="soft small">{t(`switch.${key}.note`)}</span>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={app.settings[key]}
        onchange={(event) => setSetting(key, event.currentTarget.checked)}
      />
    </label>
  {/each}
{/snippet}

<div class="page stack">
  <div class="row top">
    <h1>{t('command.settings')}</h1>
    <button class="button" disabled={changed.length === 0} onclick={reset}>{t('settings.reset')}</button>
  </div>
  <div class="columns">
    <section class="panel stack">
      <h2>{t('settings.look')}</h2>
      <div class="preview cloth" role="img" aria-label={t('settings.preview')}>
        {#each PREVIEW as card (card ?? '')}<SampleCard {card} />{/each}
      </div>
      <Choices
        legend={t('settings.theme')}
        options={THEMES}
        value={app.settings.theme}
        label={(theme) => t(`theme.${theme}`)}
        onchange={(theme) => setSetting('theme', theme)}
      />
      <Choices
        legend={t('settings.table')}
        options={TABLES}
        value={app.settings.table}
        label={(table) => t(`cloth.${table}`)}
        onchange={(table) => setSetting('table', table)}
      >
        {#snippet picture(table)}<span class="swatch" data-cloth={table}></span>{/snippet}
      </Choices>
      <Choices
        legend={t('settings.back')}
        options={BACKS}
        value={app.settings.back}
        label={(back) => t(`back.${back}`)}
        onchange={(back) => setSetting('back', back)}
      >
        {#snippet picture(back)}<span class="back"><CardBack {back} /></span>{/snippet}
      </Choices>
      {@render switches(['fourColour', 'largeIndex', 'foundationsLeft', 'showClock'])}
    </section>
    <div class="stack">
      <section class="panel stack">
        <h2>{t('settings.play')}</h2>
        {@render switches([
          'oneClick',
          'slowHands',
          'markRelated',
          'markMovable',
          'autoPlay',
          'autoFinish',
          'alwaysCheck',
          'warnCostly',
          'confirmLeaving',
        ])}
      </section>
      <section class="panel stack">
        <h2>{t('settings.comfort')}</h2>
        <label class="switch">
          <span>
            <strong>{t('settings.language')}</strong>
            <span class="soft small">{t('settings.translated')}</span>
          </span>
          <select
            value={app.settings.language}
            onchange={(event) => setSetting('language', event.currentTarget.value as LanguageChoice)}
          >
            <option value="system">{t('settings.systemLanguage')}</option>
            {#each LANGUAGES as language (language)}
              <option value={language} lang={language}>{LANGUAGE_NAMES[language]}</option>
            {/each}
          </select>
        </label>
        {@render switches(['sound'])}
        <label class="switch">
          <strong>{t('settings.volume')}</strong>
          <input
            type="range"
            max={LOUDEST}
            step="10"
            value={app.settings.volume}
            disabled={!app.settings.sound}
            onchange={(event) => setVolume(event.currentTarget.valueAsNumber)}
          />
        </label>
        {@render switches(['reduceMotion'])}
        <label class="switch">
          <strong>{t('settings.speed')}</strong>
          <select
            value={app.settings.speed}
            disabled={app.still}
            onchange={(event) => setSetting('speed', SPEEDS[event.currentTarget.selectedIndex]!)}
          >
            {#each SPEEDS as speed (speed)}<option value={speed}>{t(`speed.${speed}`)}</option>{/each}
          </select>
        </label>
        <label class="switch">
          <strong>{t('settings.zoom')}</strong>
          <select
            value={app.settings.zoom}
            onchange={(event) => setSetting('zoom', ZOOM_STEPS[event.currentTarget.selectedIndex]!)}
          >
            {#each ZOOM_STEPS as zoom (zoom)}<option value={zoom}>{formatRate(zoom)}</option>{/each}
          </select>
        </label>
      </section>
    </div>
  </div>
</div>

<style>
  .page {
    max-width: 66rem;
  }

  .top {
    justify-content: space-between;
  }

  select,
  [type='range'] {
    flex: none;
    min-width: 9rem;
    max-width: 65%;
    field-sizing: content;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-6);
    align-items: start;
  }

  .preview {
    display: flex;
    gap: 1.6%;
    justify-content: center;
    padding: var(--space-5) 0;
    border-radius: var(--radius);
    container-type: inline-size;
  }

  .preview > :global(*) {
    --card-width: 17cqw;
  }

  .swatch {
    width: 3.5rem;
    height: 2rem;
    border-radius: 0.3rem;
    background: var(--cloth);
    forced-color-adjust: none;
  }

  .back {
    width: 3.5rem;
    height: 4.9rem;
  }

  .switch {
    display: flex;
    gap: var(--space-6);
    align-items: center;
    justify-content: space-between;
    line-height: 1.25;
    cursor: pointer;
  }

  .switch .soft {
    display: block;
  }

  [role='switch'] {
    flex: none;
    width: 2.6rem;
    height: 1.6rem;
    border: 1px solid var(--outline);
    border-radius: 1rem;
    background: radial-gradient(circle closest-side, var(--outline) 66%, transparent 72%) left / 1.5rem
      no-repeat var(--sunken);
    appearance: none;
    cursor: inherit;
    forced-color-adjust: none;
    transition: background-position 120ms;
  }

  [role='switch']:checked {
    --outline: var(--on-accent);
    border-color: var(--accent);
    background-color: var(--accent);
    background-position: right;
  }
</style>
