// Runs before each file of unit tests.
import { afterAll, vi } from 'vitest';
import { InputError } from '../errors.ts';
import { currentTranslation, setTranslation, wordMessage } from '../messages/index.ts';

// So that `toThrow(/text/)` checks what a player would read.
Object.defineProperty(InputError.prototype, 'message', {
  configurable: true,
  get(this: InputError) {
    return this.code && wordMessage(this.reason);
  },
});

const english = currentTranslation();
afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().restoreAllMocks();
  setTranslation(english);
});
