const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('commit', (move) => ipcRenderer.invoke('commit', move));
