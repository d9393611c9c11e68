// The script inside the "Inspect URL" panel: it sends what is typed, and draws what comes back.
import type { PasteMessage, ShowMessage } from '../src/report';
import { draw } from './draw';

const host = acquireVsCodeApi<PasteMessage>();
const input = document.querySelector('input')!;
const main = document.querySelector('main')!;

function send(): void {
  host.postMessage(host.setState({ pasted: input.value.trim() }));
}

window.addEventListener('message', ({ data }: MessageEvent<ShowMessage>) => {
  if (!data.pasted && !document.hasFocus()) input.value = host.setState({ pasted: '' }).pasted;
  main.replaceChildren(...draw(data.report));
});

// VS Code reloads the page each time that the panel comes back into view.
input.value = host.getState()?.pasted ?? '';
input.addEventListener('input', send);
send();
