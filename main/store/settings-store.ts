// The owner of the settings in the app.
import { EventEmitter } from 'node:events';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';
import type { Profile } from './profile/profile.ts';
import { loadSettings, saveSetting } from './settings.ts';

export class SettingsStore extends EventEmitter<{ change: [Settings] }> {
  private readonly profile: Profile;
  private current: Settings = DEFAULT_SETTINGS;
  /** The settings changed since the profile was read. They stand over those of a file that is recovered or turns up. */
  private chosen: Partial<Settings> = {};

  constructor(profile: Profile) {
    super();
    this.profile = profile;
    profile.on('changed', () => this.load(this.chosen));
  }

  get values(): Settings {
    return this.current;
  }

  /** Reads the settings from the profile, and puts `keep` over them. */
  load(keep: Partial<Settings> = {}): void {
    this.current = { ...loadSettings(this.profile.db), ...keep };
    this.chosen = keep;
    for (const key of Object.keys(keep) as (keyof Settings)[]) this.save(key);
    this.emit('change', this.current);
  }

  set<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
    if (JSON.stringify(this.current[key]) === JSON.stringify(value)) return;
    this.current = { ...this.current, [key]: value };
    this.chosen = { ...this.chosen, [key]: value };
    this.save(key);
    this.emit('change', this.current);
  }

  private save(key: keyof Settings): void {
    const value = this.current[key];
    this.profile.write(`setting ${key}`, (db) => saveSetting(db, key, value));
  }
}
