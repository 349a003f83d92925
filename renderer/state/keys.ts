// Accelerators, as the page meets them and shows them.
import { COMMANDS, keysOf, type Command } from '../../shared/commands.ts';
import { t } from '../../shared/messages/index.ts';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** On a layout without Latin letters, shortcuts go by where the key is. */
export function keyOf({ key, code }: KeyPress): string {
  const latin = /^[ -~]+$/.test(key);
  return (latin ? key : code.replace(/^(Key|Digit)/, '')).toUpperCase();
}

function matches(accelerator: string, press: KeyPress, platform: string): boolean {
  const parts = accelerator.replace('CmdOrCtrl', platform === 'darwin' ? 'Cmd' : 'Ctrl').split('+');
  const key = parts.at(-1)!.replace('Plus', '+');
  // Which signs and digits need Shift depends on the keyboard.
  const shiftFits = !/^[A-Z]/.test(key) || press.shiftKey === parts.includes('Shift');
  return (
    keyOf(press) === key &&
    shiftFits &&
    !press.altKey &&
    press.ctrlKey === parts.includes('Ctrl') &&
    press.metaKey === parts.includes('Cmd')
  );
}

export function commandFor(press: KeyPress, platform: string): Command | undefined {
  return COMMANDS.find((command) => keysOf(command).some((keys) => matches(keys, press, platform)));
}

export function keyLabel(command: Command, platform: string): string | undefined {
  const [keys] = keysOf(command);
  if (platform === 'darwin') return keys?.replace('Shift+', '⇧').replace('CmdOrCtrl+', '⌘');
  const parts = keys?.split('+');
  const control = parts?.includes('CmdOrCtrl') && t('key.control');
  const shift = parts?.includes('Shift') && t('key.shift');
  return parts && [control, shift, parts.at(-1)].filter(Boolean).join('+');
}
