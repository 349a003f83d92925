import { mount } from 'svelte';
import App from './App.svelte';
import { app } from './state/app.svelte.ts';
import { boot } from './state/bridge.ts';
import './styles/tokens.css';
import './styles/base.css';

await boot();
mount(App, { target: document.body });
requestAnimationFrame(() => requestAnimationFrame(() => (app.worded = true)));
