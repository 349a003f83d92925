<!-- A group of radio buttons, as a row of segments or a list. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    legend: string;
    options: readonly Value[];
    value: Value;
    label: (option: Value) => string;
    note?: (option: Value) => string;
    picture?: Snippet<[Value]>;
    hideLegend?: boolean;
    onchange: (option: Value) => void;
  }

  const { legend, options, value, label, note, picture, hideLegend = false, onchange }: Props = $props();
  const name: string = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: hideLegend }}>{legend}</legend>
  <div class={{ list: note, pictures: picture }}>
    {#each options as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        {@render picture?.(option)}
        <strong>{label(option)}</strong>
        {#if note}<span class="soft small">{note(option)}</span>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  label {
    position: relative;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-3) var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.25;
  }

  .pictures label {
    flex: 1 1 0;
    padding-inline: var(--space-2);
    font-size: var(--size-s);
  }

  .list {
    display: grid;
    gap: var(--space-2);
  }

  .list label {
    gap: 0;
    justify-items: start;
  }

  label:hover {
    border-color: var(--outline);
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  @media (max-height: 570px) {
    .list label {
      padding-block: var(--space-1);
    }
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      border: 3px solid Highlight;
    }
  }
</style>
