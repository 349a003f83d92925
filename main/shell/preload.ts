import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL, EVENT_CHANNEL, type Bridge } from '../../shared/ipc.ts';

// The page gets these two channels and no Electron object. Main refuses any name that is not in the call map.
const bridge: Bridge = {
  call: (name, argument) => ipcRenderer.invoke(CALL_CHANNEL, name, argument),
  listen: (listener) => void ipcRenderer.on(EVENT_CHANNEL, (_, name, payload) => listener(name, payload)),
};

contextBridge.exposeInMainWorld('eider', bridge);
